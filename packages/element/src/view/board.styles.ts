import { css } from 'lit';

/** The share of the board's side that is tiles and not gaps. */
export const TILE_SHARE = 0.88;

export const boardStyles = css`
  tm-board,
  tm-overlay {
    border-radius: calc(var(--tm-radius, 3cqi) + 2cqi);
  }

  tm-board {
    --_gap: var(--tm-gap, calc(10cqi / var(--_size)));
    --_side: calc(${TILE_SHARE} * 100cqi / var(--_size));
    position: relative;
    display: block;
    aspect-ratio: 1;
    background: var(--tm-board, var(--_tray));
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
  }

  .playing tm-board {
    touch-action: pinch-zoom;
  }

  .cells,
  .tiles {
    position: absolute;
    inset: 0;
    margin: calc(var(--_gap) / 2);
    contain: size layout;
    pointer-events: none;
  }

  .cells {
    display: grid;
    grid-template-columns: repeat(var(--_size), 1fr);
  }

  .cells > *,
  .face {
    border-radius: var(--tm-radius, calc(var(--_side) * 0.18));
  }

  .cells > * {
    margin: calc(var(--_gap) / 2);
    background: var(--tm-cell, var(--_cell));
  }

  tm-tile {
    position: absolute;
    z-index: 1;
    width: calc(100% / var(--_size));
    height: calc(100% / var(--_size));
    padding: calc(var(--_gap) / 2);
    contain: size layout;
  }

  /* A tile that keeps its layer need not be painted again for each move. */
  .playing :is(tm-tile, .gain) {
    will-change: transform;
  }

  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }

  .veil span {
    padding: 0.5em 1em;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: max(1em, 7cqi);
  }

  .largest::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--_accent);
    border-radius: 25%;
    opacity: 0;
    animation: ring calc(5 * var(--tm-duration, 0.1s)) var(--tm-duration, 0.1s) ease-out;
  }

  @keyframes ring {
    from {
      opacity: 1;
      scale: 0.8;
    }
    to {
      scale: 1.2;
    }
  }

  .gone {
    z-index: 0;
    transform: scale(0);
  }

  /* Noon to midnight: each doubling is a step darker and a turn further round the hues. Dark
     Reader leaves a background that has a fallback as it is, and so it must leave the inks too. */
  .face {
    --_rim: #fff3;
    box-shadow:
      inset 0 calc(var(--_side) * -0.06) #50103833,
      inset 0 0 0 calc(var(--_side) * 0.03) var(--_rim);
    position: relative;
    display: grid;
    align-content: center;
    height: 100%;
    overflow: hidden;
    background: var(--_fill, #030e14);
    color: var(--_light-ink);
    font-size: calc(var(--_side) * var(--_text-scale));
    font-weight: 800;
    line-height: 1;
  }

  img {
    position: absolute;
    inset: 10%;
    width: 80%;
    height: 80%;
    object-fit: contain;
  }

  [part~='tile-2'] {
    --_fill: #fff8e7;
    color: var(--_dark-ink);
  }
  [part~='tile-4'] {
    --_fill: #ffdc8f;
    color: var(--_dark-ink);
  }
  [part~='tile-8'] {
    --_fill: #ffa63d;
    color: var(--_dark-ink);
  }
  [part~='tile-16'] {
    --_fill: #ff7557;
    color: var(--_dark-ink);
  }
  [part~='tile-32'] {
    --_fill: #dc2a4b;
  }
  [part~='tile-64'] {
    --_fill: #c31779;
  }
  [part~='tile-128'] {
    --_fill: #8e3cb4;
  }
  [part~='tile-256'] {
    --_fill: #044ddc;
  }
  [part~='tile-512'] {
    --_fill: #1e6070;
  }
  [part~='tile-1024'] {
    --_fill: #003e22;
  }
  [part~='tile-2048'] {
    --_fill: #3d1f7c;
    --_rim: #ffd45e;
    color: #ffd45e;
  }
  [part~='tile-4096'] {
    --_fill: #5d1640;
    --_rim: #ff9cc2;
    color: #ff9cc2;
  }
  [part~='tile-8192'] {
    --_fill: #022211;
    --_rim: #6bf0c8;
    color: #6bf0c8;
  }
  [part~='tile-16384'] {
    --_fill: #241141;
    --_rim: #8cc6ff;
    color: #8cc6ff;
  }
  [part~='tile-32768'] {
    --_fill: #330f00;
    --_rim: #ff9d5c;
    color: #ff9d5c;
  }
  [part~='tile-65536'] {
    --_fill: #270637;
    --_rim: #d6a3ff;
    color: #d6a3ff;
  }
  [part~='tile-131072'] {
    --_rim: #fff;
  }

  @media (forced-colors: active) {
    .cells > * {
      border: 1px dashed GrayText;
    }

    .face,
    tm-board {
      border: 2px solid;
    }
  }
`;
