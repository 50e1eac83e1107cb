import { css } from 'lit';

/** Each row keeps its height through a try, so that neither a button nor the page moves. */
export const puzzleStyles = css`
  :host {
    display: block;
    max-width: max(704px, 44rem);
  }

  .box {
    container-type: inline-size;
  }

  /* The width where the page gives none, which a size container could not have. */
  .themed::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 24em);
  }

  .themed {
    position: relative;
    font-size: clamp(min(1em, 16px), var(--_rem), 2em);
    line-height: 1.25;
  }

  .layout {
    --_board: min(100cqi, var(--tm-board-size, clamp(12em, 100svh - 15em, 24em)));
    display: grid;
    grid-template:
      'question' minmax(2.5em, auto)
      'stage' var(--_board)
      'verdict' 3.75em
      'controls' auto
      'buttons' auto
      / min(100%, max(24em, var(--_board)));
    justify-content: center;
    gap: var(--_space-s);
  }

  p {
    margin: 0;
  }

  /* They are not clear, since the page behind them may have any colour. */
  #question,
  [name='solved'] {
    border-radius: var(--_radius);
    background: var(--tm-surface, var(--_paper));
  }

  #question {
    display: grid;
    grid-area: question;
    padding-inline: var(--_space-xs);
    align-content: center;
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }

  #question slot {
    display: block;
  }

  ::slotted(p) {
    margin: 0;
  }

  .stage {
    display: grid;
    grid-area: stage;
    grid-template: var(--_board) / var(--_board);
    justify-content: center;
  }

  [part='notice'] {
    display: grid;
    grid-template-rows: 1fr auto auto 1fr;
    gap: var(--_space-xs);
    padding: var(--_space-l);
    overflow: auto;
    border: 2px solid var(--_accent);
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: var(--_text-s);
    text-align: center;
  }

  [part='notice']::before {
    content: '';
  }

  [part='verdict'] {
    --_tone: #0000;
    display: flex;
    grid-area: verdict;
    align-items: center;
    justify-content: center;
    gap: var(--_space-s);
    min-height: 0;
    padding: 0 var(--_space-s);
    border: 2px solid var(--_tone);
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_tone) 12%, var(--tm-surface, var(--_paper)));
  }

  [part='verdict'] p {
    max-height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
    font-size: var(--_text-s);
    line-height: 1.2;
  }

  [part='verdict'] svg {
    flex: none;
    color: var(--_tone);
  }

  [part='verdict'].solved {
    --_tone: #14935c;
  }

  [part='verdict'].solved p {
    font-size: var(--_text-l);
  }

  [part='verdict'].failed {
    --_tone: #e0193f;
  }

  [part='controls'],
  .buttons {
    display: flex;
    grid-area: buttons;
    gap: var(--_space-s);
  }

  [part='controls'] {
    grid-area: controls;
    direction: ltr;
  }

  button {
    flex: 1 0 0;
    padding-inline: var(--_space-xs);
    line-height: 1;
  }

  [name='solved'] {
    display: grid;
    gap: var(--_space-s);
    margin-top: var(--_space-s);
    padding: var(--_space-s) var(--_space-m);
  }

  /* Where lines are short, the rows stand closer, and enlarged text is set one step smaller. */
  @container (width < 20em) {
    .layout {
      gap: var(--_space-xs);
    }

    #question {
      font-size: max(16px, var(--_text-s));
      line-height: 1.1;
    }

    [part='verdict'] p,
    .buttons button {
      font-size: max(14px, var(--_text-xs));
      line-height: 1.15;
    }

    /* The reason needs the width. */
    .failed svg {
      display: none;
    }
  }

  @container (width >= 28em) {
    .layout {
      --_board: min(
        100cqi - 15em,
        var(--tm-board-size, clamp(12em, 100svh - 16px, min(50cqi, 24em)))
      );
      grid-template:
        'stage .' 1fr
        'stage question' minmax(2.5em, auto)
        'stage verdict' clamp(4.75em, var(--_board) - 9.25em, 6.25em)
        'stage controls' auto
        'stage buttons' auto
        'stage .' 1fr
        / var(--_board) minmax(0, var(--_side-panel));
      gap: 0 var(--_space-l);
    }

    .stage {
      align-self: center;
    }

    [part='verdict'],
    [part='controls'] {
      margin-block: var(--_space-xs);
    }

    .buttons {
      margin-top: var(--_space-xs);
    }
  }

  /* A clear border would be drawn, and an icon would keep its own colour. */
  @media (forced-colors: active) {
    [part='verdict']:not(.solved, .failed) {
      border-color: Canvas;
    }

    [part='verdict'] svg {
      color: inherit;
    }
  }
`;
