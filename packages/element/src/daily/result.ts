import { html, type TemplateResult } from 'lit';
import { BOARD_PARTS } from '../board/parts.js';
import { emojiBoard, type PlayedGame } from '../history/index.js';
import type { Faces } from '../text/faces.js';
import { linkTo } from './links.js';
import type { ShareOutcome } from './share.js';
import { figures, formatDate, icon, type View } from './view.js';

const RIGHT_TO_LEFT_MARK = '\u200f';

export interface ResultView extends View {
  readonly messages?: object;
  readonly faces?: Faces;
  readonly outcome?: ShareOutcome;
  share(): void;
  practise(): void;
}

/** The attempt that counts, or an invitation before there is one. It gives no move away. */
export function resultText(view: View, rtl: boolean): string {
  const { localizer, date, attempt, streak } = view;
  // A line that began with a Latin name would scramble a right-to-left date.
  const mark = rtl ? RIGHT_TO_LEFT_MARK : '';
  const day = formatDate(view, date, { dateStyle: 'long' });
  const lines = [`${mark}${localizer.text('name')} ·${mark} ${day}`];
  if (attempt) {
    const values = { score: localizer.grouped(attempt.score), tile: attempt.tile };
    const key = !attempt.tile ? 'dailyScore' : attempt.over ? 'dailyFinal' : 'dailySoFar';
    const flame = streak > 1 && !attempt.day?.late ? ` · 🔥${localizer.grouped(streak)}` : '';
    lines.push(localizer.text(key, values) + flame);
    if (attempt.cells) lines.push(emojiBoard(attempt.cells, { rtl }));
    if (attempt.day?.late) lines.push(localizer.text('dailyPlayedLater'));
  } else {
    lines.push(localizer.text('dailyPitch'));
  }
  return [...lines, linkTo(date)].join('\n');
}

function tileName({ faces, localizer }: ResultView, tile: number): string {
  const face = faces?.[tile];
  return (typeof face === 'object' ? face?.alt : face) || localizer.plain(tile);
}

/** Whether it beat every other day. The first to be played has beaten nothing. */
function isBest({ days }: View, attempt: PlayedGame): boolean {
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
      <div class="sky">
        ${
          attempt.cells
            ? html`<tm-board
                exportparts=${BOARD_PARTS}
                .cells=${attempt.cells}
                .messages=${view.messages}
                .faces=${view.faces}
              ></tm-board>`
            : icon('flame')
        }
      </div>
      <div class="panel">
        <div id="heading" part="heading" role="heading" aria-level="2">
          ${localizer.html('dailyResult')}
        </div>
        <p id="score">
          <b translate="no">${localizer.grouped(attempt.score)}</b>
          ${isBest(view, attempt) ? html`<span class="badge">${localizer.html('newBest')}</span>` : ''}
        </p>
        ${attemptFigures(view, attempt)}
        <div class="buttons">
          <button class="primary" part="button primary share" @click=${view.share}>
            ${icon(isCopied ? 'done' : 'share')}
            ${localizer.html(isCopied ? 'dailyCopied' : 'dailyShare')}
          </button>
          <button part="button practice" @click=${view.practise}>
            ${localizer.html('dailyPractice')}
          </button>
          <slot name="result"></slot>
        </div>
      </div>
    </div>
  </div>`;
}
