import { css } from 'lit';

/** The share of the board's side that is tiles and not gaps. */
export const TILE_SHARE = 0.88;

export const boardStyles = css`
  :host {
    display: block;
    min-height: 0;
    aspect-ratio: 1;
    contain: layout;
  }

  /* The column is the width where the page gives none, which a size container could not have. */
  .themed {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 240px);
    height: 100%;
    text-align: center;
  }

  /* Size containment keeps it unbroken on paper, for the reason in theme.styles.ts. */
  @media print {
    .themed {
      contain: size;
    }
  }

  .box,
  [part='board'],
  .cover {
    position: absolute;
    inset: 0;
  }

  .box {
    container-type: size;
  }

  [part='board'] {
    --_width: 100cqmin;
    --_gap: var(--tm-gap, calc(0.1 * var(--_width) / var(--_size)));
    --_side: calc(${TILE_SHARE} * var(--_width) / var(--_size));
    width: 100cqmin;
    height: 100cqmin;
    margin: auto;
    border-radius: calc(var(--tm-radius, 0.03 * var(--_width)) + 0.02 * var(--_width));
    background: var(--tm-board, var(--_tray));
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
  }

  [tabindex] {
    touch-action: pinch-zoom;
  }

  .layer {
    position: absolute;
    inset: 0;
    margin: calc(var(--_gap) / 2);
    contain: size layout;
    pointer-events: none;
  }

  .grid {
    display: grid;
    grid-template: repeat(var(--_size), 1fr) / repeat(var(--_size), 1fr);
  }

  .grid > div,
  .face {
    border-radius: var(--tm-radius, calc(var(--_side) * 0.18));
  }

  .grid > div {
    margin: calc(var(--_gap) / 2);
  }

  [part='cell'] {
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
  [tabindex='0'] tm-tile {
    will-change: transform;
  }

  [part='highlight'] {
    outline: max(2px, var(--_side) * 0.09) solid;
    box-shadow: inset 0 0 0 max(1px, var(--_side) * 0.035) var(--_paper);
  }

  .marks {
    color: var(--_accent);
  }

  .marks svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: currentColor;
    stroke-width: 0.09;
  }

  .marks [part='wrong-arrow'] {
    color: #e0193f;
    fill: var(--_paper);
    stroke-width: 0.07;
  }

  [part='wrong-arrow'] .shaft {
    stroke-dasharray: 0.1 0.14;
  }

  .halo {
    stroke: var(--_paper);
    stroke-width: 0.15;
  }

  .cover {
    display: grid;
    place-content: center;
    padding: 4cqmin;
  }

  .cover > * {
    padding: 0.5em 1em;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: max(1em, 7cqmin);
  }

  [part='notice'] {
    max-height: 92cqmin;
    padding: 0.5em;
    overflow: auto;
    font-size: clamp(9px, 6cqmin, 16px);
  }

  .largest::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--_accent);
    border-radius: 25%;
    opacity: 0;
  }

  .gone {
    z-index: 0;
    transform: scale(0);
  }

  /* Dark Reader leaves a background that has a fallback as it is, and so it must leave the inks too. */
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

  .tight {
    letter-spacing: -0.07em;
    text-indent: -0.07em;
    white-space: nowrap;
  }

  img {
    position: absolute;
    inset: 10%;
    width: 80%;
    height: 80%;
    object-fit: contain;
  }

  @media (forced-colors: active) {
    [part='cell'] {
      border: 1px dashed GrayText;
    }

    .face,
    [part='board'] {
      border: 2px solid;
    }

    .marks {
      --_paper: Canvas;
      color: Highlight;
    }
  }

  /* In print, Firefox lays out container units as shares of the sheet, though it paints them right. */
  @supports (-moz-appearance: none) {
    @media print {
      [part='board'] {
        --_width: min(100cqmin, var(--_on-screen));
        width: 100%;
        height: 100%;
      }

      /* So lay the board out at a fixed size, and scale it to fit. tan(atan2()) divides two lengths. */
      @supports (scale: tan(atan2(1cqmin, 1px))) {
        [part='board'] {
          --_width: 400px;
          inset: calc(50% - 200px);
          width: auto;
          height: auto;
          scale: tan(atan2(100cqmin, 400px));
        }
      }
    }
  }
`;
