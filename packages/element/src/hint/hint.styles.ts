import { css } from 'lit';

export const hintStyles = css`
  :host {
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
    flex: 2 4.5em;
    min-width: fit-content;
    padding-inline: 0.3em;
    white-space: nowrap;
  }

  .speed {
    flex: 1 44px;
    min-width: 44px;
  }

  svg {
    margin-inline-end: 0.25em;
  }

  @container (width < 20em) {
    :not(.primary) > svg {
      display: none;
    }
  }
`;
