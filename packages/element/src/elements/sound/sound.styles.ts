import { css } from 'lit';

export const soundStyles = css`
  :host {
    display: block;
    flex: none;
  }

  .themed {
    height: 100%;
  }

  button {
    width: 100%;
    height: 100%;
    padding-inline: var(--_space-s);
    white-space: nowrap;
  }

  svg {
    stroke-width: 2;
  }

  .primary {
    animation: beckon 0.6s 4 alternate;
  }

  @keyframes beckon {
    to {
      scale: 1.12;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .primary {
      animation: none;
    }
  }
`;
