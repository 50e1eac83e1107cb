import { css } from 'lit';

/**
 * The board steps back, whole and uncovered, onto a backdrop: dawn for the title, a sunburst for the
 * win, night for the game over. Each backdrop is the overlay's own background, so one declaration on
 * its part replaces it.
 */
export const overlayStyles = css`
  tm-overlay {
    position: relative;
    container-type: size;
    display: flex;
    flex-direction: column;
    border-radius: calc(var(--tm-radius, 0.7em) + 0.5em);

    /* With --tm-accent the backdrops are shades of it. Without, these are invalid, and ours stand. */
    --_deep: color-mix(in srgb, var(--tm-accent) 40%, #000);
    --_soft: color-mix(in srgb, var(--tm-accent) 55%, #fff);
    --_pale: color-mix(in srgb, var(--tm-accent) 15%, #fff);
    --_sun: var(--_pale, #ffdc8f);

    /* The backdrop stops short of the foot, or it would fringe the panel's corners. */
    --_scene:
      linear-gradient(#0000 calc(2 * var(--_backdrop-y)), var(--_panel) 0),
      var(--tm-scenery, var(--_backdrop)) var(--_panel);
    background: var(--_scene, #fff3dc);
  }

  .backdrop {
    flex: 1 0 max(25%, 6em);
  }

  .title .backdrop {
    flex-basis: 25%;
  }

  /* The column's width ignores a scroll bar. In Firefox, text that one had wrapped would keep it. */
  .panel {
    --_width: 100cqi;
    --_padding: min(4cqmin, 2em);
    --_heading: var(--_text-l);
    --_score: 1em;
    --_detail: var(--_text-s);
    display: grid;
    grid-template-columns: calc(var(--_width) - 2 * var(--_padding));
    width: var(--_width);
    gap: calc(var(--_padding) / 2);
    padding: var(--_padding);
    padding-inline-end: 0;
    overflow: auto;
    scrollbar-width: thin;
    border-radius: inherit;
    border-top-left-radius: 0;
    border-top-right-radius: 0;
    background-color: inherit;
  }

  #heading {
    align-self: end;
    font-size: var(--_heading);
    font-weight: 800;
    line-height: 1.05;
    letter-spacing: -0.02em;
  }

  #heading > span {
    display: block;
  }

  #detail {
    text-wrap: balance;
  }

  #detail > slot {
    display: block;
  }

  #detail > *,
  #figures,
  #score .badge {
    font-size: var(--_detail);
  }

  [name='intro'] > * {
    white-space: pre-line;
  }

  p {
    margin: 0;
  }

  #score,
  .pitch,
  .badge {
    font-weight: 700;
  }

  .title .badge {
    justify-self: center;
  }

  #score p {
    font-size: var(--_score);
  }

  .panel .row {
    align-items: center;
    justify-content: center;
  }

  #score {
    row-gap: 2px;
  }

  #figures {
    align-self: start;
    gap: 2px var(--_space-l);
    order: 1;
  }

  .result {
    display: contents;
    grid-template-rows: 1fr auto 1fr;
    gap: var(--_space-xs);
  }

  /* The figures stand where the direction buttons were, so a thumb that taps on presses nothing. */
  @container room (aspect-ratio <= 1) {
    .ending .panel {
      grid-template-rows: repeat(3, auto) minmax(2.75em, auto);
      padding-bottom: 0;
    }

    /* It takes all the words to do the same for the page's own row under the board. */
    .has-footer .ending .panel {
      grid-template-rows: auto minmax(6.25em, auto);
    }

    .has-footer .result {
      display: grid;
      order: 1;
    }
  }

  /* Beside a low board too the words take the controls' place, and leave their own to the board. */
  @container box (height < 24em) {
    @container room (aspect-ratio > 1) and (width >= 13.1em) {
      .result {
        --_heading: clamp(
          1em,
          min(var(--_column-width) / 10, var(--_column-height) / 7),
          var(--_text-xl)
        );
        position: absolute;
        inset-inline-start: calc(100% + var(--_gutter));
        bottom: 0;
        display: grid;
        width: var(--_column-width);
        height: var(--_column-height);
        padding: var(--_space-xs);
        overflow: auto;
        border-radius: var(--_radius);
        background-color: inherit;
      }

      .covered .ending :is([name='footer'], .footer) {
        visibility: hidden;
      }
    }
  }

  /* Buttons share their row, and a label wraps before the row does. */
  .buttons {
    width: min(100%, 24em);
    margin: var(--_space-xs) auto;
  }

  .buttons button,
  [name='result']::slotted(:is(a, button)) {
    flex: 1 min-content;
    padding-inline: var(--_space-s);
    overflow-wrap: break-word;
    word-break: keep-all;
  }

  .buttons .undo {
    flex: 0 0 var(--_button);
  }

  .buttons .back {
    flex: 1 5em;
  }

  /* However long the name and the intro, they scroll and Start stays in view. */
  .title .panel {
    display: flex;
    flex-direction: column;
    padding: var(--_padding);
  }

  .words {
    display: grid;
    gap: inherit;
    overflow: auto;
    scrollbar-width: thin;
  }

  .from-header,
  :focus-within .unfocused,
  .game:not(:focus-within) .focused {
    display: none;
  }

  .covered .stage {
    pointer-events: none;
  }

  .covered tm-board {
    translate: var(--_shift);
    scale: var(--_shrink);
  }

  .painted :is(.playing, .ending) tm-board {
    transition: calc(2 * var(--tm-duration, 0.1s));
    transition-property: translate, scale, rotate;
  }

  .painted .ending tm-board {
    transition-delay: calc(2 * var(--tm-duration, 0.1s));
  }

  .covered .title tm-board {
    scale: calc(0.8 * var(--_shrink));
    rotate: -8deg;
  }

  .title tm-overlay {
    --_backdrop:
      radial-gradient(
        circle calc(0.9 * var(--_backdrop-side)) at var(--_backdrop-x) calc(2 * var(--_backdrop-y)),
        var(--_sun) 72%,
        #fff4 72.5% 85%,
        #fff2 0 99.5%,
        #0000
      ),
      linear-gradient(
        var(--_deep, #4b2fc9),
        var(--tm-accent, #b3178a),
        var(--_soft, #ff7557) calc(2 * var(--_backdrop-y))
      );
    cursor: pointer;
  }

  /* Its line is high enough for every letter, which would else make the words scroll. */
  .title #heading {
    font-size: clamp(1em, 220cqi / var(--_length) * var(--_panel-share, 1), var(--_text-xl));
    line-height: normal;
  }

  @container (width >= 26em) and (height >= 26em) {
    .panel {
      --_heading: var(--_text-xl);
      --_score: var(--_text-l);
      --_detail: 1em;
    }
  }

  @container (height < 19em) and (width < 26em) {
    .panel {
      --_heading: 1em;
      --_score: var(--_text-s);
      --_detail: var(--_text-xs);
    }

    .panel .buttons {
      gap: var(--_space-xs);
    }
  }

  /* A daily game has more to say on its title, and its date is in the bar above too. */
  @container (height < 17em) {
    .title .badge {
      display: none;
    }

    .title .badge + #heading {
      font-size: 1em;
    }
  }

  .won tm-overlay {
    --_backdrop:
      repeating-conic-gradient(
        at var(--_backdrop-x) var(--_backdrop-y),
        #fff4 0 10deg,
        #0000 0 20deg
      ),
      radial-gradient(
        at var(--_backdrop-x) var(--_backdrop-y),
        var(--_sun) 30%,
        var(--_soft, #ffa63d) 55%,
        var(--tm-accent, #ff7557)
      );
  }

  .over tm-overlay {
    --_night: var(--_deep, #1d1552);

    /* Where the board leaves it no room, the moon is out of the picture. */
    --_moon-x: calc(var(--_backdrop-x) + 0.45 * var(--_backdrop-side) + var(--_margin) - 1.5em);
    --_moon-y: clamp(-9em, (var(--_margin) - 3.25em) * 999, 1.7em);
    --_backdrop:
      radial-gradient(circle at var(--_moon-x) var(--_moon-y), var(--_night) 0.8em, #0000 0.85em),
      radial-gradient(
        circle at calc(var(--_moon-x) - 0.45em) calc(var(--_moon-y) + 0.3em),
        var(--_sun) 0.9em,
        #0000 0.95em
      ),
      radial-gradient(#fff 1px, #0000 1.5px) 0 0 / 17% 19%,
      linear-gradient(
        var(--_night) 3.5em,
        var(--tm-accent, #7a29cc) 50%,
        var(--_soft, #dc2a4b) calc(2.2 * var(--_backdrop-y))
      );
  }

  /* In a small, wide box the panel is a card where the board was, clear of the controls' places. */
  @container room (aspect-ratio > 1) and (width < 13.1em) {
    tm-overlay {
      align-self: center;
      height: min(100cqh + var(--_rows), 19em);
      flex-direction: row-reverse;
      padding-inline-start: var(--_space-s);
    }

    .panel {
      --_panel-share: 0.52;
      --_width: clamp(11em, min(52cqi, 100cqh), 20em);
      align-self: center;
      max-height: 100%;
      border-radius: var(--_radius);
    }
  }

  /* Firefox prints container units as shares of the sheet. */
  @supports (-moz-appearance: none) {
    @media print {
      .panel {
        --_width: 100%;
        grid-template-columns: 100%;
        padding: 0.5em;
      }

      #heading,
      .title #heading {
        font-size: 1.5em;
      }

      #detail,
      #score p {
        font-size: 1em;
      }
    }
  }
`;
