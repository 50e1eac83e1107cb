import { css } from 'lit';

/** The cells' targets and the tiles to choose from, in the editor and the analysis. */
export const editingStyles = css`
  .square {
    container-type: inline-size;
    position: relative;
    align-self: start;
  }

  /* It has the board's own measures, so that each target lies on its cell. */
  [role='grid'] {
    --_gap: var(--tm-gap, calc(10cqi / var(--_size)));
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    grid-auto-rows: 1fr;
    padding: calc(var(--_gap) / 2);
    direction: ltr;
  }

  [role='row'] {
    display: flex;
  }

  [role='gridcell'] {
    position: relative;
    flex: 1;
    margin: calc(var(--_gap) / 2);
    border-radius: var(--tm-radius, calc(16cqi / var(--_size)));
    outline-width: 3px;
    outline-offset: 0;
    cursor: pointer;
    touch-action: manipulation;
  }

  /* A tap in a gap goes to the nearest cell. */
  [role='gridcell']::before {
    content: '';
    position: absolute;
    inset: calc(var(--_gap) / -2);
  }

  @media (hover: hover) {
    [role='gridcell']:hover {
      box-shadow: 0 0 0 2px var(--_accent);
    }
  }

  .tools {
    display: flex;
    flex-direction: column;
    gap: var(--_space-s);
  }

  p {
    margin: 0;
  }

  [part='help'] {
    font-size: var(--_text-xs);
  }

  .choice {
    position: relative;
    display: grid;
    cursor: pointer;
    touch-action: manipulation;
  }

  .choice input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: inherit;
  }

  .swatch {
    --_rim: #0002;
    container-type: size;
    position: relative;
    display: grid;
    place-content: center;
    overflow: hidden;
    border-radius: min(var(--_radius), 0.55em);
    background: var(--_fill, #030e14);
    box-shadow: inset 0 0 0 1px var(--_rim);
    color: var(--_light-ink);
    line-height: 1;
    text-align: center;
    user-select: none;
    -webkit-user-select: none;
  }

  .swatch b {
    font-size: clamp(8px, 132cqi / var(--_length), var(--_text-s));
    font-weight: 800;
  }

  .swatch img {
    position: absolute;
    inset: 10%;
    width: 80%;
    height: 80%;
    object-fit: contain;
  }

  .eraser {
    background: var(--tm-cell, var(--_cell));
    color: inherit;
  }

  :checked + .swatch {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }

  :focus-visible + .swatch {
    outline-style: double;
    outline-width: 4px;
    outline-offset: 0;
  }

  @media (forced-colors: active) {
    .swatch {
      border: 1px solid;
    }
  }
`;
