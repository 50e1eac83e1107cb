import { css } from 'lit';

export const replayStyles = css`
  .spacer {
    grid-template-columns: minmax(0, 30em);
    --_height: calc(100% + 8.75em);
  }

  .layout {
    grid-template: auto minmax(0, 100cqw) auto / 100%;
  }

  .chips {
    display: flex;
    gap: 6px;
  }

  .chip {
    container-type: inline-size;
    display: grid;
    flex: 1;
    grid-template-rows: auto 1.45em;
    place-content: center;
    height: 3em;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    background: var(--_surface);
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }

  .count {
    flex: 1.25;
  }

  small {
    opacity: 0.8;
    font-size: 0.6875em;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .chip b {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    font-size: min(1.25em, 150cqi / var(--_length));
    font-weight: 800;
  }

  .chip svg {
    width: 0.9em;
    stroke-width: 3;
  }

  .total {
    opacity: 0.8;
    font-size: 0.75em;
    font-weight: 600;
  }

  .panel {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--_gap);
  }

  .panel .play {
    flex-grow: 2;
  }

  @container frame (aspect-ratio > 1.15) {
    .layout {
      grid-template: 1fr auto auto 1fr / min(100cqh, 100cqw - min(13em, 55cqw)) minmax(0, 22em);
      gap: var(--_gap) min(1.5em, 2.5cqw);
    }

    .stage {
      grid-area: 1 / 1 / 5;
    }

    .chips {
      grid-area: 2 / 2;
      flex-wrap: wrap;
    }

    .chip {
      min-width: 4.5em;
    }

    .count {
      flex-basis: 100%;
      order: -1;
    }

    .panel {
      grid-area: 3 / 2;
    }

    .panel .buttons > button {
      flex-grow: 1;
      min-width: 0;
    }
  }
`;
