import type { Direction } from '../../packages/core/src/index.js';
import type { TileMergeGame } from '../../packages/element/src/index.js';
import type { ReviewedMove } from '../../packages/solver/src/index.js';

// The arrows are the board part's own pseudo-elements, so they follow it through any layout.

/** Points up, in a 20 by 20 box. */
export const ARROW_PATH = 'M10 2l8 9h-4.5v7h-7v-7H2z';

/** Hollow and solid, so that they differ without colour too. */
export const ARROW_PAINTS = {
  played: { fill: '#fff', stroke: '#c81e32' },
  best: { fill: '#0b8043', stroke: '#fff' },
};

export const ANGLES: Record<Direction, number> = { up: 0, right: 90, down: 180, left: 270 };

const picture = (viewBox: string, shapes: string): string =>
  `url("data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linecap="round"
      stroke-linejoin="round">${shapes}</svg>`,
  )}")`;

/** An arrow that points at a bar along one edge of the board. */
function arrowRule(kind: keyof typeof ARROW_PAINTS, pseudoElement: string): string {
  const { fill, stroke } = ARROW_PAINTS[kind];
  const arrow = picture(
    '0 0 20 20',
    `<path d="${ARROW_PATH}" fill="${fill}" stroke="${stroke}" stroke-width="1.8"/>`,
  );
  const barPaint =
    kind === 'best' ? `stroke="${fill}"` : `stroke="${stroke}" stroke-dasharray="3 3.27"`;
  const bar = picture(
    '0 0 100 100',
    `<path d="M14 1.2h72" stroke="#fff" stroke-width="2.4"/>
    <path d="M14 1.2h72" stroke-width="1.5" ${barPaint}/>`,
  );
  const rotations = Object.entries(ANGLES).map(
    ([direction, angle]) =>
      `[data-review-${kind}=${direction}]::part(board)${pseudoElement} { rotate: ${angle}deg; }`,
  );
  return `tile-merge-game[data-review-${kind}]::part(board)${pseudoElement} {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 9;
    background: ${arrow} var(--review-arrow-x) 0 / var(--review-arrow-width) no-repeat, ${bar};
    filter: drop-shadow(0 0 2px #0008);
    pointer-events: none;
    forced-color-adjust: none;
  } ${rotations.join(' ')}`;
}

/** The guest notice lies on the board's top edge, where it would cover an arrow. */
const NOTICE_RULE = 'tile-merge-game[data-review-best]::part(notice) { opacity: 0; }';

const sheet = new CSSStyleSheet();
sheet.replaceSync(arrowRule('played', '::before') + arrowRule('best', '::after') + NOTICE_RULE);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

export function drawArrows(element: TileMergeGame, { played, best }: ReviewedMove): void {
  // An arrow stands in the gap between two tiles, so that it hides neither's number.
  const { size } = element.game.setup;
  const width = Math.min(0.14, 0.56 / size);
  const left = Math.floor(size / 2) / size - width / 2;
  element.style.setProperty('--review-arrow-width', `${100 * width}%`);
  // A background's position is a share of the room that is left beside it.
  element.style.setProperty('--review-arrow-x', `${(100 * left) / (1 - width)}%`);
  element.dataset.reviewPlayed = played;
  element.dataset.reviewBest = best;
}

export function removeArrows(element: TileMergeGame): void {
  element.style.removeProperty('--review-arrow-width');
  element.style.removeProperty('--review-arrow-x');
  delete element.dataset.reviewPlayed;
  delete element.dataset.reviewBest;
}
