import { css } from 'lit';

export const positionEditorStyles = css`
  :host {
    display: block;
    width: 100%;
    max-width: 48em;
  }

  .editor {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: var(--_space-s) var(--_space-l);
  }

  .square {
    flex: 1 14em;
    max-width: max(12em, 100svh - 16px);
  }

  .editor .tools {
    flex: 1 17em;
    min-width: 0;
  }

  /* One line or two take the same room, so that a placeholder can keep it. */
  .editor [part='help'] {
    display: grid;
    align-content: center;
    min-height: 2.4em;
  }

  [part='palette'] {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: var(--_space-xs);
  }

  [part='palette'] .choice {
    aspect-ratio: 1.1;
  }

  [part='fields'] {
    display: flex;
    flex: auto;
    align-items: start;
    gap: var(--_space-s);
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
    padding: var(--_space-xs) var(--_space-s);
    border: 1px solid color-mix(in srgb, currentColor 55%, #0000);
    background: none;
    font-size: var(--_text-s);
    line-height: 1.2;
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
    padding-inline: var(--_space-m) calc(2 * var(--_space-m));
    border: 0;
    background: conic-gradient(from -45deg at bottom, currentColor 90deg, #0000 0) right 0.6em
      center / 0.7em 0.35em no-repeat var(--_surface);
    font-size: var(--_text-s);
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
    padding: var(--_space-s) var(--_space-m);
    border-inline-start: 4px solid #e0294b;
    border-radius: 0.4em;
    background: color-mix(in srgb, #e0294b 14%, var(--_surface));
    font-size: var(--_text-s);
  }

  /* In the analysis, the tools fill a box of any height. */
  .docked {
    position: relative;
  }

  .docked [part='palette'] {
    flex: 0 1 7em;
    grid-auto-rows: minmax(0, 1fr);
    min-height: 0;
  }

  .docked [part='palette'] .choice {
    aspect-ratio: auto;
  }

  .docked [part='fields'] {
    flex: 1 0 0;
  }

  @container (height < 10em) {
    .docked [part='help'] {
      display: none;
    }
  }

  @container (height < 17em) {
    .docked .filled {
      position: absolute;
      inset: -3px -3px calc(var(--_button) + var(--_space-xs));
      z-index: 2;
      display: grid;
      overflow: auto;
    }
  }

  @container (height >= 17em) {
    .docked [part='palette'] {
      flex-basis: min(50cqh, 20em);
      grid-template-columns: repeat(5, 1fr);
    }

    .docked [part='fields'] {
      display: grid;
      grid-template: minmax(var(--_button), 1fr) auto / 1fr 1fr;
    }

    .docked textarea {
      grid-column: 1 / -1;
      font-size: 1em;
    }
  }

  @container (height >= 26em) {
    .docked [part='palette'] {
      flex-basis: min(100cqh - 11.5em, 28em);
      grid-template-columns: repeat(4, 1fr);
    }
  }

  @media (forced-colors: active) {
    select {
      border: 1px solid;
      appearance: auto;
    }
  }
`;
