import { css } from 'lit';

export const hintStyles = css`
  :host {
    container-type: inline-size;
    display: block;
    flex: 1 16em;
  }

  .themed {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  /* The share of the row is fixed, so a button keeps its size when its label changes. */
  button {
    flex: 2 3em;
    min-width: fit-content;
    padding-inline: 0.3em;
    white-space: nowrap;
  }

  .speed {
    flex: 1 var(--_button);
    min-width: var(--_button);
  }

  svg {
    margin-inline-end: 0.25em;
  }

  @container (width < 18em) {
    :not(.primary) > svg {
      display: none;
    }
  }
`;
