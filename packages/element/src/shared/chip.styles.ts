import { css } from 'lit';

/** A figure under its label, such as the score. `--_length` is the figure's length in characters. */
export const chipStyles = css`
  .chip {
    container-type: size;
    contain: strict;
    display: grid;
    flex: 1;
    align-content: center;
    height: 3em;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    background: var(--_surface);
    text-align: center;
    white-space: nowrap;
  }

  .chip > :first-child {
    opacity: 0.8;
    font-size: min(var(--_text-xs), 18cqi);
    font-weight: 700;
  }

  .chip > b {
    font-size: min(var(--_figure, var(--_text-l)), 140cqi / var(--_length));
    font-weight: 800;
    line-height: 1.1;
  }
`;
