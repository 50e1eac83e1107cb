import { css } from 'lit';

/** The last board under an evening backdrop, with the result below it or, in a wide box, beside it. */
export const resultStyles = css`
  .covered > slot {
    visibility: hidden;
  }

  [part='result'] {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden;
    border: 1px solid #0000;
    border-radius: calc(var(--tm-radius, 0.7em) + 0.5em);
    outline: 0;
    background: var(--_panel);
  }

  /* On paper it is not positioned absolutely, for the reason in theme.styles.ts. */
  @media print {
    .stage.covered {
      display: grid;
    }

    .cover {
      display: contents;
    }

    .covered > slot:not([name]),
    [part='result'] {
      position: relative;
      grid-area: 1 / 1;
    }
  }

  /* The last move is seen to its end first. */
  @media (prefers-reduced-motion: no-preference) {
    .ending > slot {
      transition: visibility 0s calc(4 * var(--tm-duration, 0.1s));
    }

    .ending [part='result'] {
      animation: arrive calc(2 * var(--tm-duration, 0.1s)) calc(2 * var(--tm-duration, 0.1s))
        backwards;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }

  .card {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .backdrop {
    container: backdrop / size;
    display: grid;
    flex: 1;
    place-items: center;

    /* With --tm-accent the backdrop is shades of it, as the game's are. */
    --_deep: color-mix(in srgb, var(--tm-accent) 40%, #000);
    --_soft: color-mix(in srgb, var(--tm-accent) 55%, #fff);
    --_pale: color-mix(in srgb, var(--tm-accent) 15%, #fff);
    --_sunset:
      radial-gradient(
        circle at 50% 100%,
        var(--_pale, #ffdc8f) 30%,
        #fff4 30.5% 42%,
        #fff2 0 54%,
        #0000 54.5%
      ),
      linear-gradient(var(--_deep, #1d1552), var(--tm-accent, #7a29cc) 45%, var(--_soft, #ff7557));
    background: var(--tm-scenery, var(--_sunset));
  }

  tm-board {
    width: 86cqmin;
  }

  .backdrop .flame {
    width: 40cqmin;
  }

  @container backdrop (height < 90px) or (width < 90px) {
    .backdrop > * {
      display: none;
    }
  }

  .panel {
    display: grid;
    grid-template: auto 1fr / 100%;
    gap: var(--_space-s);
    max-height: 100%;
    padding: var(--_space-m);
    overflow: auto;
    text-align: center;
  }

  /* The words stand where the direction buttons were, so a thumb that taps on presses nothing.
     In a high box the game is in the middle, so they take the room under its board. */
  .words {
    display: grid;
    align-content: center;
    min-height: calc(50cqh - min(100cqw, var(--tm-board-size, 100cqw)) / 2 - 1em);
    order: 1;
  }

  .words dl {
    margin-top: var(--_space-xs);
  }

  #heading {
    font-weight: 700;
  }

  #score {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 var(--_space-s);
  }

  #score b {
    font-size: var(--_text-xl);
    font-weight: 800;
    line-height: 1.1;
    letter-spacing: -0.02em;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: inherit;
  }

  .buttons > button,
  [name='result']::slotted(:is(a, button)) {
    flex-grow: 1;
    padding-inline: var(--_space-s);
  }

  @container (aspect-ratio > 1.1) and (width > 26em) {
    .card {
      flex-direction: row;
    }

    .panel {
      align-self: center;
      width: clamp(19em, 45%, 22em);
      min-height: min(100%, 15em);
    }

    .words {
      min-height: auto;
    }
  }

  @container (height < 13.75em) {
    .panel {
      gap: var(--_space-xs);
      padding: var(--_space-s);
    }
  }
`;
