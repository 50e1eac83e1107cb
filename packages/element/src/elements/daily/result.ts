import { html, type TemplateResult } from 'lit';
import { BOARD_PARTS } from '../../shared/board-parts.js';
import type { PlayedGame } from '../../history/index.js';
import { formatDate } from '../../shared/dates.js';
import { DONE, FLAME, icon, SHARE } from '../../shared/icons.js';
import { formatResult, type ShareOutcome } from '../../shared/share.js';
import { streakOn } from './days.js';
import { linkTo } from './links.js';
import { figures, tileName, type DailyView } from './view.js';

export interface ResultView extends DailyView {
  readonly messages?: object;
  readonly outcome?: ShareOutcome;
  share(): void;
  practise(): void;
}

function scoreLine({ localizer, days, date }: DailyView, attempt: PlayedGame): string {
  const values = { score: localizer.grouped(attempt.score), tile: attempt.tile };
  const key = !attempt.tile ? 'dailyScore' : attempt.over ? 'dailyFinal' : 'dailySoFar';
  const streak = streakOn(days, date);
  const flame = streak > 1 ? ` · 🔥${localizer.grouped(streak)}` : '';
  return localizer.text(key, values) + flame;
}

/** The text to share: the attempt's result, or an invitation if there is no attempt. */
export function resultText(view: DailyView, page: URL, rtl: boolean): string {
  const { localizer, date, attempt, target } = view;
  return formatResult({
    name: localizer.text('name', { target: target ? tileName(view, target) : '' }),
    subject: formatDate(date, view.locales, { dateStyle: 'long' }),
    lines: [attempt ? scoreLine(view, attempt) : localizer.text('dailyPitch')],
    cells: attempt?.cells,
    note: attempt?.day?.late ? localizer.text('dailyPlayedLater') : undefined,
    link: linkTo(page, date),
    rtl,
  });
}

/** Whether it beat every other day. The first to be played has beaten nothing. */
function isBest({ days }: DailyView, attempt: PlayedGame): boolean {
  const others = [...days.values()].filter(({ id }) => id !== attempt.id);
  return (
    others.some(({ began }) => began < attempt.began) &&
    others.every(({ score }) => score < attempt.score)
  );
}

function attemptFigures(view: ResultView, { tile, moves }: PlayedGame): TemplateResult {
  const { localizer } = view;
  const values: Parameters<typeof figures>[1] = [['dailyStreak', localizer.grouped(view.streak)]];
  if (tile) values.push(['largestTile', tileName(view, tile)]);
  if (moves) values.push(['moves', localizer.grouped(moves)]);
  return figures(view, values);
}

/** The day's result, which takes the place of the game. */
export function result(view: ResultView, attempt: PlayedGame): TemplateResult {
  const { localizer, outcome } = view;
  const isCopied = outcome === 'copied';
  return html`<div part="result" role="group" tabindex="-1" aria-labelledby="heading score">
    <div class="card">
      <div class="backdrop">
        ${
          attempt.cells
            ? html`<tm-board
                exportparts=${BOARD_PARTS}
                .cells=${attempt.cells}
                .messages=${view.messages}
                .faces=${view.faces}
              ></tm-board>`
            : icon(FLAME, 'flame')
        }
      </div>
      <div class="panel">
        <div class="words">
          <div id="heading" part="heading" role="heading" aria-level="2">
            ${localizer.html('dailyResult')}
          </div>
          <p id="score">
            <b translate="no">${localizer.grouped(attempt.score)}</b>
            ${isBest(view, attempt) ? html`<span class="badge">${localizer.html('newBest')}</span>` : ''}
          </p>
          ${attemptFigures(view, attempt)}
        </div>
        <div class="buttons">
          <button class="primary" part="button primary share" @click=${view.share}>
            ${icon(isCopied ? DONE : SHARE)}
            ${localizer.html(isCopied ? 'dailyCopied' : 'dailyShare')}
          </button>
          <button part="button practice" data-once @click=${view.practise}>
            ${localizer.html('dailyPractice')}
          </button>
          <slot name="result"></slot>
        </div>
      </div>
    </div>
  </div>`;
}
