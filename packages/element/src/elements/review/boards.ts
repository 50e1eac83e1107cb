// The review's board, and the two that take its place in a comparison.

import { html, type TemplateResult } from 'lit';
import { isOver } from '../../../../core/src/index.js';
import type { Slip } from '../../../../solver/src/index.js';
import type { BoardEventMap } from '../board/index.js';
import { BOARD_PARTS } from '../../shared/board-parts.js';
import { ringsAfter } from '../../shared/habits/slip-picture.js';
import type { Comparison } from './comparison.js';
import type { ReviewKey, ReviewLocalizer } from './messages.js';
import type { Retry } from './retry.js';
import type { Marks } from './wording.js';

/** What a board takes from the element that it is in. */
interface Owner {
  readonly messages?: object;
  readonly faces?: object;
}

/** With a retry, it takes the moves of that. */
export function board(
  owner: Owner,
  { cells, arrow, wrongArrow, highlight }: Marks,
  retry?: Retry,
): TemplateResult {
  const onMove = (event: BoardEventMap['board-move']): void => {
    // This board is internal, so its event must not reach the page.
    event.stopPropagation();
    void retry?.play(event.detail.direction);
  };
  return html`<tm-board
    exportparts=${BOARD_PARTS}
    ?interactive=${Boolean(retry)}
    .cells=${cells}
    .arrow=${arrow}
    .wrongArrow=${wrongArrow}
    .highlight=${highlight?.join(' ')}
    .messages=${owner.messages}
    .faces=${owner.faces}
    @board-move=${onMove}
  ></tm-board>`;
}

export function bothBoards(
  owner: Owner,
  localizer: ReviewLocalizer,
  comparison: Comparison,
  slip?: Slip,
): TemplateResult {
  const figure = (line: 'played' | 'better', label: ReviewKey): TemplateResult => {
    const { direction } = comparison[line];
    const game = comparison.gameOf(comparison[line]);
    // Only the first moves are judged. A later arrow would look like advice.
    const marks: Marks[] =
      line === 'played'
        ? [
            { wrongArrow: direction },
            { highlight: ringsAfter(comparison.start.cells, direction, slip) },
          ]
        : [{ arrow: direction }];
    const score = localizer.html('scoreSoFar', { score: localizer.grouped(game.score) });
    return html`<figure class=${line}>
      <figcaption>${localizer.html(label, { direction: localizer.text(direction) })}</figcaption>
      ${board(owner, { cells: game.cells, ...marks[comparison.step] })}
      <p>${isOver(game) ? html`<b>${localizer.html('over')}</b>` : score}</p>
    </figure>`;
  };
  return html`<div class="both">
    ${figure('played', 'reviewPlayedLine')} ${figure('better', 'reviewBetterLine')}
  </div>`;
}
