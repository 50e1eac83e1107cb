import { css } from 'lit';

/** Where the parts stand. Words scroll if they must, and buttons never do. */
export const layoutStyles = css`
  .spacer {
    grid-template-columns: minmax(0, 56em);
    --_height: min(100% + 22.75em, 46em);
  }

  @container (width >= 42em) {
    .spacer ::before {
      --_height: 36em;
    }
  }

  .layout {
    --_below: calc(11em + var(--_slots));
  }

  .top {
    display: grid;
    grid-template: 100% / 100%;
  }

  .top > .bar {
    height: auto;
    margin: 0;
  }

  .panel > * {
    flex: none;
  }

  .panel > .words {
    --_line: 1px solid color-mix(in srgb, currentColor 16%, #0000);
    container-type: size;
    display: flex;
    flex: 1 0 calc(var(--_button) + 2.75em);
    flex-direction: column;
    gap: var(--_space-s);
  }

  .summary,
  .card {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / 100%;
    gap: var(--_space-xs);
    min-height: 0;
  }

  .prose {
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .prose > :not(button) + * {
    margin-top: var(--_space-xs);
  }

  .leave {
    float: right;
    margin-inline-start: var(--_space-xs);
    padding-inline: 0;
  }

  @supports (float: inline-end) {
    .leave {
      float: inline-end;
    }
  }

  .panel > .buttons {
    gap: min(var(--_space-s), 2%);
  }

  .buttons > button {
    min-width: 0;
  }

  .list {
    display: none;
  }

  /* With room for one, the summary and the comment take turns. */
  @container (height < 17em) {
    .opening > .card,
    :not(.opening) > .summary {
      display: none;
    }

    /* Each has its buttons where the other has its words, so that a second tap hits nothing. */
    .summary {
      grid-template-rows: auto minmax(0, 1fr);
    }

    .summary .choices {
      order: -1;
    }
  }

  /* A long text is set smaller. Its room is the box less the heading and the buttons. */
  @container (height < 17em) {
    .prose :is(.advice, .sentences) {
      font-size: clamp(
        var(--_text-xs),
        (100cqh - var(--_button) - 1.5 * var(--_rem)) * var(--_density, 20) / var(--_length),
        var(--_text-s)
      );
    }
  }

  @container (17em <= height < 21em) {
    .advice {
      font-size: var(--_text-s);
    }
  }

  @container (height < 10.5em) {
    .summary .meter {
      display: none;
    }

    .prose {
      line-height: 1.2;
    }

    .prose > :not(button) + * {
      margin-top: 1px;
    }
  }

  @container (width < 19em) {
    .prose {
      --_density: 11;
    }

    .card .choices > button {
      padding-inline: 2px;
      font-size: min(var(--_text-xs), 5cqw);
    }
  }

  @container (13em <= height < 17em) or (height >= 21em) {
    .summary,
    .card {
      padding: var(--_space-s) var(--_space-m) var(--_space-m);
      border: var(--_line);
      border-radius: var(--_radius);
    }
  }

  @container (height >= 17em) {
    .summary {
      flex: none;
      min-height: min(10.5em, 46cqh);
    }
  }

  @container (17em <= height < 21em) {
    .card {
      padding-top: var(--_space-s);
      border-top: var(--_line);
    }
  }

  @container (height >= 27em) {
    .card {
      flex: 0 0 10.5em;
    }

    .list {
      display: flex;
      flex: 1 0 0;
      flex-direction: column;
      gap: var(--_space-xs);
      min-height: 0;
    }
  }

  @container frame (aspect-ratio <= 1.1) and (height < 40em) {
    .panel {
      gap: var(--_space-xs);
    }
  }

  @container frame (aspect-ratio > 1.1) {
    .top {
      height: clamp(4em, 14cqh, 8em);
    }
  }
`;
