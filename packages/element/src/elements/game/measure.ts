// CSS lays the game out. This file measures the few things that CSS cannot.

import type { LitElement } from 'lit';
import type { Overlay } from './overlay.js';

/** In em: the scores, the direction buttons and the gaps, as layout.styles.ts expects them. */
const PLAIN_ROWS = 7;

const find = (host: LitElement, selector: string): HTMLElement =>
  host.renderRoot.querySelector(selector) as HTMLElement;

/** A page that sets a `max-height` wants that limit in place of the window's. */
export function measureHeightLimit(host: LitElement): void {
  find(host, '.sizer').classList.toggle('uncapped', getComputedStyle(host).maxHeight !== 'none');
}

/**
 * Tells CSS the height of the rows around the board, which slotted content and hidden parts change.
 */
export function measureRows(host: LitElement): void {
  const style = getComputedStyle(find(host, '.game'));
  const [header, status, , slot, footer] = style.gridTemplateRows.split(' ').map(parseFloat);
  // The sum is NaN in the side-by-side layout, which has four rows, and while the game is hidden.
  const rows = (header + status + slot + footer) / parseFloat(style.fontSize);
  if (!(rows >= 0)) return;
  const extra = rows - PLAIN_ROWS - Number(style.getPropertyValue('--_wrapped'));
  find(host, '.frame').style.setProperty('--_extra', extra.toFixed(3));
}

/**
 * Shrinks the board to fit beside the overlay's panel. Returns by how much, or nothing where there
 * is no overlay or the page has hidden it.
 */
export function placeBoardOnBackdrop(
  host: LitElement,
  overlay?: Overlay | null,
): number | undefined {
  const isCovered = Boolean(overlay?.backdrop.offsetWidth);
  find(host, '.room').classList.toggle('covered', isCovered);
  if (!overlay || !isCovered) return undefined;

  const { backdrop } = overlay;
  const [game, stage, footer] = ['.game', '.stage', '.footer'].map((each) => find(host, each));
  const { offsetWidth: width, offsetHeight: height } = backdrop;
  const x = backdrop.offsetLeft + width / 2;
  const half = stage.offsetWidth / 2;
  // A notice hangs from the top of the backdrop.
  const notice = find(host, '[part=notice]')?.offsetHeight ?? 0;
  const side = Math.min(width, height - notice, 2 * half);
  const shrink = (0.9 * side) / (2 * half);
  const values = {
    // The room that the controls have beside the board.
    '--_column-width': `${footer.offsetWidth}px`,
    '--_column-height': `${footer.offsetHeight + find(host, '[name=footer]').offsetHeight}px`,
    '--_backdrop-x': `${x}px`,
    '--_backdrop-y': `${height / 2}px`,
    '--_backdrop-side': `${side}px`,
    '--_margin': `${width / 2 - shrink * half}px`,
    '--_shrink': `${shrink}`,
    '--_shift': `${overlay.offsetLeft + x - stage.offsetLeft - half}px ${overlay.offsetTop + height / 2 - stage.offsetTop - half}px`,
  };
  for (const [name, value] of Object.entries(values)) game.style.setProperty(name, value);
  return shrink;
}
