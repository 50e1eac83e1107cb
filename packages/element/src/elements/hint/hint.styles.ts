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
    display: grid;
    grid-template-columns: max-content max-content 1fr;
    gap: var(--_space-xs);
  }

  :host([no-watch]) .row {
    display: flex;
  }

  /* No hint is needed while the solver plays, so its speed stands there. */
  .hint,
  .speed {
    grid-area: 1 / 1;
  }

  button {
    display: grid;
    grid-auto-flow: column;
    place-content: center;
    place-items: center;
    padding-inline: var(--_space-s);
    white-space: nowrap;
  }

  svg {
    margin-inline-end: var(--_space-xs);
  }

  /* All of a button's labels lie in one place, so it keeps its size whichever is shown. */
  .label {
    grid-area: 1 / 2;
  }

  .unused {
    visibility: hidden;
  }

  /* The note has no size of its own, so it cannot move a button from under a finger. */
  [role='status'] {
    display: grid;
    align-content: center;
    container-type: size;
    font-size: var(--_text-xs);
    line-height: 1.15;
    text-align: start;
  }

  :host([no-watch]) [role='status'] {
    position: absolute;
  }

  [part='note'] {
    padding-inline-start: var(--_space-s);
    border-inline-start: 3px solid var(--_accent);
    font-size: min(1em, 9.5cqi);
  }

  @container hint (width < 21em) {
    svg {
      display: none;
    }
  }

  /* In a column the note goes below, into room that is kept for it. */
  @container hint (width < 18em) {
    .row {
      grid-template-columns: 1fr 1fr;
    }

    button {
      padding-inline: 0;
    }

    .label {
      font-size: min(1em, 6.8cqi);
    }

    [role='status'] {
      grid-column: 1 / -1;
      align-content: start;
      height: 2.3334em;
    }

    [part='note'] {
      font-size: min(1em, 7.5cqi);
    }
  }
`;
