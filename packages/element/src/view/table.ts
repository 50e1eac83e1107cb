import { html, type TemplateResult } from 'lit';
import type { View } from './view.js';

/** The board as a table for screen readers, outside the part that takes the arrow keys. */
export function table({ state, wording }: View, label: string): TemplateResult {
  const { cells, setup } = state.game;
  const { size } = setup;
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  return html`<div role="table" aria-label=${label}>
    ${rows.map(
      (row) =>
        html`<div role="row">
          ${row.map((value) => html`<div role="cell">${wording.nameOf(value)}</div>`)}
        </div>`,
    )}
  </div>`;
}
