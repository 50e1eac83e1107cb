import { css } from 'lit';

/** The cells' targets and the editing tools, which `<tm-analysis>` shares. */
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
    gap: 0.5em;
  }

  p {
    margin: 0;
  }

  [part='help'] {
    font-size: 0.8125em;
  }

  [part='palette'] {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 0.3125em;
  }

  .choice {
    position: relative;
    display: grid;
    cursor: pointer;
    touch-action: manipulation;
  }

  [part='palette'] .choice {
    aspect-ratio: 1.1;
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
    font-size: max(8px, min(44cqmin, 132cqi / var(--_length)));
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
    outline: 3px solid var(--_accent);
    outline-offset: 1px;
  }

  :focus-visible + .swatch {
    outline-style: double;
    outline-width: 4px;
    outline-offset: 0;
  }

  .fields {
    display: flex;
    flex: auto;
    align-items: start;
    gap: 0.375em;
  }

  .fields button {
    padding-inline: 0.6em;
    font-size: 0.875em;
  }

  textarea,
  select {
    min-height: var(--_button);
    border-radius: var(--_radius);
    color: inherit;
    font: inherit;
  }

  textarea {
    flex: 1;
    align-self: stretch;
    contain: size;
    min-width: 0;
    margin: 0;
    padding: 0.35em 0.6em;
    border: 1px solid color-mix(in srgb, currentColor 55%, #0000);
    background: none;
    font-size: 0.8125em;
    line-height: 1.25;
    resize: none;
  }

  /* Safari on a phone zooms the page to any smaller field that takes focus. */
  @media (pointer: coarse) {
    textarea:focus {
      font-size: max(1em, 16px);
    }
  }

  textarea::placeholder {
    color: inherit;
    opacity: 0.75;
  }

  select {
    padding: 0 1.6em 0 0.7em;
    border: 0;
    background: conic-gradient(from -45deg at bottom, currentColor 90deg, #0000 0) right 0.6em
      center / 0.7em 0.35em no-repeat var(--_surface);
    font-size: 0.875em;
    font-weight: 700;
    direction: ltr;
    appearance: none;
    cursor: pointer;
  }

  option {
    background: Canvas;
    color: CanvasText;
  }

  [aria-invalid='true'] {
    border-color: #e0294b;
    box-shadow: 0 0 0 1px #e0294b;
  }

  /* An empty alert stays in the page, so that its first text is announced. */
  [role='alert']:not(.filled) {
    position: absolute;
  }

  [part='notice'] {
    padding: 0.4em 0.7em;
    border-inline-start: 4px solid #e0294b;
    border-radius: 0.4em;
    background: #e0294b22;
    font-size: 0.875em;
  }

  @media (forced-colors: active) {
    .swatch,
    select {
      border: 1px solid;
    }

    select {
      appearance: auto;
    }
  }
`;
