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
    gap: 0.625em 1em;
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
    gap: 0.3125em;
  }

  [part='palette'] .choice {
    aspect-ratio: 1.1;
  }

  [part='fields'] {
    display: flex;
    flex: auto;
    align-items: start;
    gap: 0.375em;
  }

  [part='fields'] button {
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
    select {
      border: 1px solid;
      appearance: auto;
    }
  }
`;
