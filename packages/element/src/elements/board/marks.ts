// The arrows and highlights that are drawn over the tiles.

import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../../../core/src/index.js';
import { DIRECTIONS } from '../../../../core/src/internal.js';

export interface Marks {
  readonly arrow?: Direction;
  readonly wrongArrow?: Direction;
  readonly highlight: ReadonlySet<number>;
}

/** To hide no number, an arrow runs along the gap before column `gap`, and its head is where two gaps cross. */
function arrow(part: string, direction: Direction, size: number, gap: number): TemplateResult {
  const shaft = `M${gap} ${size - 0.4}V1.2`;
  const head = `M${gap} .8l.24 .36h-.48z`;
  return html`<svg class=${direction} part=${part} viewBox="0 0 ${size} ${size}">
    <path class="halo" d=${shaft + head} />
    <path class="shaft" d=${shaft} />
    <path d=${head} />
  </svg>`;
}

export function marksTemplate(marks: Marks, size: number): TemplateResult | '' {
  const { arrow: advised, wrongArrow: wrong, highlight } = marks;
  if (!advised && !wrong && !highlight.size) return '';
  const middle = Math.floor(size / 2);
  // Opposite arrows would share the middle gap, where there is one.
  const turns = advised && wrong && DIRECTIONS.indexOf(advised) - DIRECTIONS.indexOf(wrong);
  const isTaken = turns === 0 || (Math.abs(turns ?? 0) === 2 && size % 2 === 0);
  return html`<div class="layer grid marks" aria-hidden="true">
    ${[...highlight].map((cell) => {
      const place = `grid-area:${Math.floor(cell / size) + 1}/${(cell % size) + 1}`;
      return html`<div part="highlight" .style=${place}></div>`;
    })}
    ${wrong && arrow('wrong-arrow', wrong, size, middle + Number(isTaken))}
    ${advised && arrow('arrow', advised, size, middle)}
  </div>`;
}
