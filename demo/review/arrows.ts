import type { Direction } from '../../packages/core/src/index.js';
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

function arrowRule(kind: keyof typeof ARROW_PAINTS, pseudoElement: string): string {
  const { fill, stroke } = ARROW_PAINTS[kind];
  const colour = kind === 'best' ? fill : stroke;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <path d="M14 1.2h72" stroke="#fff" stroke-width="2.4" stroke-linecap="round"/>
    <path d="M14 1.2h72" stroke="${colour}" stroke-width="1.5" stroke-linecap="round"
      stroke-dasharray="${kind === 'played' ? '3 3.27' : 'none'}"/>
    <path d="${ARROW_PATH}" transform="translate(43 .4) scale(.7)" fill="${fill}"
      stroke="${stroke}" stroke-width="1.8" stroke-linejoin="round"/>
  </svg>`;
  const rotations = Object.entries(ANGLES).map(
    ([direction, angle]) =>
      `[data-review-${kind}=${direction}]::part(board)${pseudoElement} { rotate: ${angle}deg; }`,
  );
  return `tile-merge-game[data-review-${kind}]::part(board)${pseudoElement} {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 9;
    background: url("data:image/svg+xml,${encodeURIComponent(picture)}") center / 100% 100%;
    filter: drop-shadow(0 0 2px #0008);
    pointer-events: none;
    forced-color-adjust: none;
  } ${rotations.join(' ')}`;
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(arrowRule('played', '::before') + arrowRule('best', '::after'));
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

export function drawArrows(game: HTMLElement, { played, best }: ReviewedMove): void {
  game.dataset.reviewPlayed = played;
  game.dataset.reviewBest = best;
}

export function removeArrows(game: HTMLElement): void {
  delete game.dataset.reviewPlayed;
  delete game.dataset.reviewBest;
}
