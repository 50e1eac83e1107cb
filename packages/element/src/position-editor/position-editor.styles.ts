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

  .tools {
    flex: 1 17em;
    min-width: 0;
  }
`;
