import { css } from 'lit';

export const hintStyles = css`
  :host {
    display: block;
    max-width: 100%;
  }

  :host(:not([no-watch])) {
    flex: 1 17em;
  }

  /* An element that offers nothing leaves no gap in its row. */
  :host([barred]) {
    display: none;
  }

  .themed {
    position: relative;
  }

  :host(:not([no-watch])) .themed {
    container: hint / inline-size;
  }

  .row {
    display: flex;
    gap: 6px;
  }

  button {
    display: grid;
    flex: none;
    align-content: center;
    justify-items: center;
    padding: 0.2em 0.45em 0.4em;
    font-size: 0.75em;
    line-height: 1.15;
    white-space: nowrap;
  }

  svg {
    width: 1.5em;
  }

  /* All of a button's labels lie in one place, so it keeps its size whichever is shown. */
  .label {
    grid-area: 2 / 1;
  }

  /* Alone, the button has room for its label beside its icon. */
  :host([no-watch]) button {
    grid-template-columns: auto auto;
    align-items: center;
    gap: 0.3em;
    padding-inline: 0.7em;
    font-size: 0.875em;
  }

  :host([no-watch]) .label {
    grid-area: 1 / 2;
  }

  .unused {
    visibility: hidden;
  }

  .speed {
    width: var(--_button);
    padding-inline: 0;
    font-size: 0.875em;
  }

  /* The note has no size of its own, so it cannot move a button from under a finger. */
  [role='status'] {
    display: grid;
    flex: 1;
    align-content: center;
    container-type: size;
    font-size: 0.8125em;
    line-height: 1.15;
    text-align: start;
  }

  :host([no-watch]) [role='status'] {
    position: absolute;
  }

  [part='note'] {
    margin-inline-start: 2px;
    padding-inline-start: 0.5em;
    border-inline-start: 3px solid var(--_accent);
    font-size: min(1em, 9.5cqi);
  }

  /* In a column the note goes below, into room that is kept for it. */
  @container hint (width < 17em) {
    .row {
      display: grid;
      grid-template-columns: auto auto minmax(var(--_button), auto);
    }

    button {
      padding-inline: 0.1em;
    }

    .speed {
      width: auto;
      contain: inline-size;
    }

    [role='status'] {
      grid-column: 1 / -1;
      height: 2.4em;
    }

    [part='note'] {
      font-size: min(1em, 7.5cqi);
    }
  }
`;
