import { css } from 'lit';

/** The game gives the width. The bar takes the height that it needs, and the game what is left. */
export const dailyStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    width: fit-content;
    max-width: 100%;
    height: fit-content;
    min-height: 0;
    max-height: max(100svh - 16px, 280px);
  }

  .daily,
  .stage,
  slot:not([name]) {
    position: relative;
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;
  }

  slot:not([name])::slotted(*) {
    flex: auto;
    width: auto;
  }

  [part='bar'],
  [part='notice'],
  .cover,
  dialog {
    font-size: clamp(16px, var(--_rem), 32px);
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    line-height: 1.2;
    text-align: start;
  }

  p,
  dl,
  dd {
    margin: 0;
  }

  [part='bar'] {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--_space-s);
    container-type: inline-size;

    /* Two lines of status fit, so that the board stays where it is when they change. */
    min-height: 3em;
    margin-bottom: 8px;
  }

  .day {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  time {
    font-weight: 800;
  }

  [part='status'] {
    font-size: var(--_text-xs);
    line-height: 1.15;
  }

  [part='bar'] button {
    min-width: min-content;
    max-width: 34%;
    line-height: 1.1;
    word-break: keep-all;
  }

  [part='bar'] [part~='streak'] {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--_space-xs);
  }

  .short {
    display: none;
  }

  @container (width < 25em) {
    .crowded .short {
      display: inline;
    }

    /* The button beside the badge says as much. */
    .crowded :is(.long, .badge + span) {
      display: none;
    }

    .crowded button {
      padding-inline: var(--_space-s);
    }
  }

  @container (width < 16em) {
    .crowded > button {
      padding-inline: var(--_space-xs);
      font-size: var(--_text-xs);
    }
  }

  .lit .flame,
  .backdrop .flame {
    fill: #ffb347;
    stroke: #e8590c;
    stroke-width: 1.75;
  }

  .badge {
    padding: 0 var(--_space-s);
    border: 1px solid #0000;
    border-radius: 1em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
    white-space: nowrap;
  }

  [part='notice'] {
    flex: none;
    contain: inline-size;
    margin-bottom: 8px;
    padding: var(--_space-s) var(--_space-m);
    border: 1px solid #0000;
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: clamp(14px, 0.875 * var(--_rem), 28px);
  }

  dl {
    display: flex;
    gap: var(--_space-s);
    text-align: center;
  }

  dl > div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  dl > div > dt {
    flex: auto;
    font-size: var(--_text-xs);
  }

  dd {
    font-size: var(--_text-l);
    font-weight: 800;
  }
`;
