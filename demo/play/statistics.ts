import { html, nothing, type TemplateResult } from 'lit';
import { dailyDateOf, dateAt } from '../data/dates.js';
import { canReview } from '../data/days.js';
import {
  finalScoreOf,
  lastPlayed,
  readGames,
  SIZES,
  type PlayedGame,
} from '../data/played-games.js';
import { NO_TOTALS, readTotals } from '../data/totals.js';
import { formatDate, formatNumber, formatSize, formatTile, translate } from '../text/page-text.js';
import { figures } from './figures.js';

const CHART_LENGTH = 8;

export interface GameActions {
  showSize(size: number): void;
  replay(game: PlayedGame): void;
  review(game: PlayedGame): void;
  continue(game: PlayedGame): void;
}

const dateOf = (game: PlayedGame): string => dailyDateOf(game) ?? dateAt(lastPlayed(game));

/** A score is final once the game is over, or has been left for a newer one. */
function withFinalScores(games: PlayedGame[]): PlayedGame[] {
  const latestClassic = games.find((game) => !dailyDateOf(game));
  return games.filter((game) => {
    const isOpen = game.progress?.over === false;
    return !(isOpen && (game === latestClassic || dailyDateOf(game)));
  });
}

function chart(games: PlayedGame[]): TemplateResult | typeof nothing {
  if (games.length === 0) return nothing;
  const highest = Math.max(1, ...games.map(finalScoreOf));
  const bar = (game: PlayedGame): TemplateResult => {
    const score = finalScoreOf(game);
    const { won } = game.result;
    return html`<li class=${won ? 'won' : ''}>
      <span class="note">${formatDate(dateOf(game), { day: 'numeric', month: 'short' })}</span>
      <span class="bar"
        ><svg aria-hidden="true">
          <rect width="${Math.max(1, (100 * score) / highest)}%" height="100%" /></svg
      ></span>
      <b>${won ? translate('wonWith', { score }) : formatNumber(score)}</b>
    </li>`;
  };
  return html`<h3 id="chart-heading" class="label">${translate('finalScores')}</h3>
    <ol id="chart" aria-labelledby="chart-heading">
      ${games.map(bar)}
    </ol>`;
}

function row(game: PlayedGame, index: number, actions: GameActions): TemplateResult {
  const { progress, result } = game;
  const date = formatDate(dateOf(game));
  const details = [
    dailyDateOf(game) ? translate('dailyOf', { date }) : date,
    progress?.over === false && translate('unfinished'),
  ];
  const button = (action: 'replay' | 'review' | 'continue'): TemplateResult =>
    html`<button
      class="button"
      aria-describedby="game-${index}"
      @click=${() => actions[action](game)}
    >
      ${translate(action)}
    </button>`;
  return html`<li>
    <p id="game-${index}">
      <b
        >${translate('resultFinal', { score: finalScoreOf(game), tile: formatTile(result.tile) })}</b
      >
      <span class="note">${details.filter(Boolean).join(' · ')}</span>
    </p>
    ${
      progress?.record
        ? html`<div class="buttons">
            ${progress.over ? nothing : button('continue')} ${button('replay')}
            ${canReview(game, progress.moves) ? button('review') : nothing}
          </div>`
        : nothing
    }
  </li>`;
}

/** The totals, the last final scores and the recent games of one board size. */
export function statistics(size: number, actions: GameActions): TemplateResult {
  const totals = readTotals()[size] ?? NO_TOTALS;
  const games = readGames().filter((game) => game.size === size);
  const sizeButton = (each: number): TemplateResult =>
    html`<button aria-pressed=${each === size} @click=${() => actions.showSize(each)}>
      ${formatSize(each)}
    </button>`;
  return html`
    <div class="switch" role="group" aria-label=${translate('size')}>${SIZES.map(sizeButton)}</div>
    ${figures({
      games: formatNumber(totals.games),
      wins: formatNumber(totals.wins),
      bestScore: formatNumber(totals.bestScore),
      bestTile: totals.bestTile ? formatTile(totals.bestTile) : '–',
    })}
    ${chart(withFinalScores(games).slice(0, CHART_LENGTH))}
    <h3 id="recent-heading" class="label">${translate('recentGames')}</h3>
    ${
      games.length > 0
        ? html`<ol id="recent" aria-labelledby="recent-heading">
            ${games.map((game, index) => row(game, index, actions))}
          </ol>`
        : html`<p class="note">${translate('noGames')}</p>`
    }
  `;
}
