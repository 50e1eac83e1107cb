// "Your games": the totals, the chart and the boards of one size, and the backup.

import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { openHistory, type GameLine, type PlayedGame } from 'tile-merge-game/history';
import { dateAt, icon } from 'tile-merge-game/page';
import type { TextKey } from '../text/en.js';
import { translate } from '../text/later-text.js';
import { formatDay, formatNumber, formatSize, formatTile, formatTime } from '../text/page-text.js';
import { addressOf, CLASSIC } from './address.js';
import { choose } from './appearance.js';
import { backupSection } from './backup.js';
import { openDialog } from './dialog.js';
import { gameOnShow } from './game-on-show.js';
import { habitSection } from './habit-section.js';
import { BIN_ICON } from './icons.js';
import { go } from './navigation.js';
import { scoreChart } from './score-chart.js';
import { CHOICES } from './settings.js';
import { state, update } from './state.js';

const PAGE_LENGTH = 12;

const history = openHistory();

async function continueGame({ setup, day }: PlayedGame, { record = '' }: GameLine): Promise<void> {
  if (day) return go({ name: 'daily', date: day.date });
  choose('size', `${setup.size}`);
  await go(CLASSIC);
  const game = gameOnShow();
  game?.unload();
  if (!game?.restore(record, { maxMoves: Infinity }).ok)
    void update({ notice: { text: 'recordDamaged' } });
}

/** Gives the listener for a button that asks before it deletes. */
const askToDelete =
  (toDelete: PlayedGame | 'all') =>
  (event: MouseEvent): Promise<void> => {
    void update({ toDelete });
    return openDialog('delete')(event);
  };

function actions(
  game: PlayedGame,
  line: GameLine,
  describedBy: string,
): TemplateResult | typeof nothing {
  const { record } = line;
  if (!record || !line.moves) return nothing;
  const link = (name: 'replay' | 'review'): TemplateResult =>
    html`<a class="button" href=${addressOf({ name, record })} aria-describedby=${describedBy}
      >${translate(name)}</a
    >`;
  const resume = html`<button
    class="button ${line === game ? 'primary' : ''}"
    aria-describedby=${describedBy}
    data-once
    @click=${() => continueGame(game, line)}
  >
    ${translate('continue')}
  </button>`;
  // Of a daily game, only the attempt that counts can be played on.
  const canContinue = !line.over && (line === game || !game.day);
  return html`<div class="buttons">
    ${canContinue ? resume : nothing} ${link('replay')}
    ${history.isAttemptOpen(game.setup) ? nothing : link('review')}
  </div>`;
}

function otherLines(game: PlayedGame, id: string): TemplateResult | typeof nothing {
  if (game.otherLines.length === 0) return nothing;
  const row = (line: GameLine, index: number): TemplateResult =>
    html`<li>
      <p id="${id}-${index}">
        <b>${formatNumber(line.score)}</b>
        ${line.won ? html`<span class="badge">${translate('won')}</span>` : nothing}
        <span class="note">${translate(line.over ? 'finished' : 'unfinished')}</span>
      </p>
      ${actions(game, line, `${id}-${index}`)}
    </li>`;
  return html`<div class="other-lines">
    <h3 id="${id}-others">${translate('otherLines')}</h3>
    <ul aria-labelledby="${id}-others">
      ${game.otherLines.map(row)}
    </ul>
  </div>`;
}

function gameCard(game: PlayedGame, index: number): TemplateResult {
  const { score, tile, won, over, cells, day, winTime, setup } = game;
  const id = `game-${index}`;
  const date = formatDay(day?.date ?? dateAt(game.played));
  const win =
    state.settings.clock === 'on' && winTime !== undefined
      ? translate('wonIn', { tile: formatTile(setup.target), time: formatTime(winTime) })
      : translate('won');
  const details = [
    day ? translate('dailyOf', { date }) : date,
    !cells && tile > 0 && translate('tileOf', { tile: formatTile(tile) }),
    cells && !over && translate('unfinished'),
  ];
  return html`<li>
    ${
      cells
        ? html`<tm-board
            class="themed ${state.settings.theme}"
            .cells=${cells}
            .faces=${state.theme.faces}
          ></tm-board>`
        : nothing
    }
    <p id=${id}>
      <b>${formatNumber(score)}</b> ${won ? html`<span class="badge">${win}</span>` : nothing}
      <span class="note">${details.filter(Boolean).join(' · ')}</span>
    </p>
    ${actions(game, game, id)}
    <button
      class="delete"
      title=${translate('delete')}
      aria-label=${translate('delete')}
      aria-describedby=${id}
      aria-haspopup="dialog"
      @click=${askToDelete(game)}
    >
      ${icon(BIN_ICON)}
    </button>
    ${otherLines(game, id)}
  </li>`;
}

function figures(size: number): TemplateResult {
  const { games, wins, bestScore, bestTile, bestWinTime } = history.totals(size);
  const figure = (name: TextKey, value: string): TemplateResult =>
    html`<div>
      <dt>${translate(name)}</dt>
      <dd>${value}</dd>
    </div>`;
  const hasTime = state.settings.clock === 'on' && bestWinTime !== undefined;
  return html`<dl class="figures">
    ${figure('games', formatNumber(games))} ${figure('wins', formatNumber(wins))}
    ${figure('bestScore', formatNumber(bestScore))}
    ${figure('bestTile', bestTile ? formatTile(bestTile) : '–')}
    ${hasTime ? figure('fastestWin', formatTime(bestWinTime)) : nothing}
  </dl>`;
}

/** A score is final once the game is over, or has been left for a newer one. */
function withFinalScores(games: readonly PlayedGame[]): PlayedGame[] {
  const latestClassic = games.find(({ day }) => !day);
  return games.filter((game) => game.over || !game.record || !(game.day || game === latestClassic));
}

function gameList(games: readonly PlayedGame[], size: number, length: number): TemplateResult {
  const showMore = (): unknown => update({ list: { size, length: length + PAGE_LENGTH } });
  return html`<section class="recent card stack" aria-labelledby="recent-heading">
    <h2 id="recent-heading">${translate('recentGames')}</h2>
    ${
      games.length > 0
        ? html`<ol>
            ${repeat(games.slice(0, length), ({ id }) => id, gameCard)}
          </ol>`
        : html`<p class="note">${history.isReady ? translate('noGames') : nothing}</p>`
    }
    <button class="button" ?hidden=${games.length <= length} @click=${showMore}>
      ${translate('showMore')}
    </button>
  </section>`;
}

function deleteAllButton(): TemplateResult {
  return html`<button
    id="delete-all"
    class="button"
    aria-haspopup="dialog"
    ?hidden=${!CHOICES.size.some((size) => history.totals(Number(size)).games)}
    @click=${askToDelete('all')}
  >
    ${translate('deleteAllGames')}
  </button>`;
}

export function gamesScreen(): TemplateResult {
  const { size, length } = state.list ?? { size: Number(state.settings.size), length: PAGE_LENGTH };
  const games = history.games(size);
  const sizeButton = (each: number): TemplateResult =>
    html`<button
      aria-pressed=${each === size}
      @click=${() => update({ list: { size: each, length: PAGE_LENGTH } })}
    >
      ${formatSize(each)}
    </button>`;
  return html`<div class="your-games">
    <section class="totals card stack" aria-label=${translate('statistics')}>
      <div class="switch" role="group" aria-label=${translate('size')}>
        ${CHOICES.size.map(Number).map(sizeButton)}
      </div>
      ${figures(size)} ${scoreChart(withFinalScores(games).reverse())}
    </section>
    ${habitSection(games)} ${gameList(games, size, length)} ${backupSection(deleteAllButton())}
  </div>`;
}
