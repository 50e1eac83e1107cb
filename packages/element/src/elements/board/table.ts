import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../../../core/src/index.js';
import { nameOf, type Texts } from '../../shared/text/faces.js';
import type { Marks } from './marks.js';

/** The board for screen readers: a table, and its arrows in words. */
export function tableTemplate(
  cells: readonly number[],
  marks: Marks,
  texts: Texts,
): TemplateResult {
  const { localizer } = texts;
  const size = Math.sqrt(cells.length);
  const places = [...Array(size).keys()];
  const nameAt = (cell: number): string => {
    const tile = nameOf(cells[cell], texts);
    return marks.highlight.has(cell) ? localizer.text('boardHighlight', { tile }) : tile;
  };
  const inWords = (key: 'boardArrow' | 'boardWrongArrow', direction?: Direction): unknown =>
    direction && html`<p>${localizer.html(key, { direction: localizer.text(direction) })}</p>`;

  return html`<div
      role="table"
      translate="no"
      lang=${localizer.langOf('empty')}
      aria-label=${localizer.text('board', { size })}
    >
      ${places.map(
        (row) =>
          html`<div role="row">
            ${places.map((column) => html`<div role="cell">${nameAt(row * size + column)}</div>`)}
          </div>`,
      )}
    </div>
    ${inWords('boardArrow', marks.arrow)}${inWords('boardWrongArrow', marks.wrongArrow)}`;
}
