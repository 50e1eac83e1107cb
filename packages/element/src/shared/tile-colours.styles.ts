import { unsafeCSS } from 'lit';

/** From 2 up, noon to midnight: each doubling is a step darker and a turn further round the hues. */
const FILLS = [
  '#fff8e7',
  '#ffdc8f',
  '#ffa63d',
  '#ff7557',
  '#dc2a4b',
  '#c31779',
  '#8e3cb4',
  '#044ddc',
  '#1e6070',
  '#003e22',
  '#3d1f7c',
  '#5d1640',
  '#022211',
  '#241141',
  '#330f00',
  '#270637',
  '#030e14',
];
/** So many of the palest have dark ink. */
const PALE = 4;
/** From 2048 up, the ink is a bright colour, which also makes a rim. */
const FIRST_BRIGHT = 10;
const BRIGHT_INKS = ['#ffd45e', '#ff9cc2', '#6bf0c8', '#8cc6ff', '#ff9d5c', '#d6a3ff', '#fff'];

export const tileColours = unsafeCSS(
  FILLS.map((fill, step) => {
    const bright = BRIGHT_INKS[step - FIRST_BRIGHT];
    const ink =
      step < PALE ? 'color:var(--_dark-ink)' : bright ? `--_rim:${bright};color:${bright}` : '';
    return `[part~=tile-${2 * 2 ** step}]{--_fill:${fill};${ink}}`;
  }).join(''),
);
