import { css } from 'lit';

/**
 * The board steps back, whole and uncovered, into a sky: dawn for the title, a sunburst for the
 * win, night for the game over. Each sky is the overlay's own background, so one declaration on
 * its part replaces it.
 */
export const overlayStyles = css`
  tm-overlay {
    position: relative;
    container-type: size;
    display: flex;
    flex-direction: column;

    /* The sky stops short of the foot, or it would fringe the panel's corners. */
    --_scene:
      linear-gradient(#0000 calc(2 * var(--_sky-y)), var(--_earth) 0), var(--_sky) var(--_earth);
    background: var(--_scene, #fff3dc);
  }

  .sky {
    flex: 1 0 25%;
  }

  /* The column's width ignores a scroll bar. In Firefox, text that one had wrapped would keep it. */
  .panel {
    --_width: 100cqi;
    display: grid;
    grid-template-columns: calc(var(--_width) - 8cqmin);
    width: var(--_width);
    gap: 2cqmin;
    padding: 4cqmin;
    padding-inline-end: 0;
    overflow: auto;
    scrollbar-width: thin;
    border-radius: inherit;
    border-top-left-radius: 0;
    border-top-right-radius: 0;
    background-color: inherit;
  }

  .wide.small tm-overlay {
    flex-direction: row;
    padding-inline-end: 8px;
  }

  .wide.small .panel {
    --_width: max(11em, 44cqi);
    align-self: center;
    max-height: 100%;
    border-radius: var(--_radius);
  }

  .dropped-2 .panel {
    --_button: calc(36px * var(--_scale));
  }

  /* The last move is seen to its end before the ground comes up. */
  .ending .panel {
    animation: arrive calc(2 * var(--tm-duration, 0.1s)) calc(3 * var(--tm-duration, 0.1s))
      backwards;
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }

  #heading {
    font-size: max(1.125em, 7.5cqmin);
    font-weight: 800;
    line-height: 1.05;
    letter-spacing: -0.02em;
  }

  #heading > span {
    display: block;
  }

  #detail {
    font-size: max(0.8125em, 3.8cqmin);
    text-wrap: balance;
  }

  p {
    margin: 0;
  }

  .score,
  .badge {
    font-weight: 700;
  }

  .score {
    font-size: 1.3em;
  }

  .panel .row {
    align-items: center;
    justify-content: center;
    margin-top: 1cqmin;
  }

  #detail .row {
    gap: 2px 1em;
  }

  .panel button {
    padding-inline: min(0.9em, 3cqmin);
  }

  .ending .stage,
  .title .stage {
    pointer-events: none;
  }

  .game:not(.playing) tm-board {
    translate: var(--_shift);
    scale: calc(0.88 * var(--_shrink));
  }

  :is(.playing, .ending) tm-board {
    transition: calc(2 * var(--tm-duration, 0.1s));
    transition-property: translate, scale, rotate;
  }

  .ending tm-board {
    transition-delay: calc(2 * var(--tm-duration, 0.1s));
  }

  .game.title tm-board {
    scale: calc(0.7 * var(--_shrink));
    rotate: -8deg;
  }

  .title tm-overlay {
    --_sky:
      radial-gradient(
        circle calc(0.9 * var(--_sky-side)) at var(--_sky-x) calc(2 * var(--_sky-y)),
        #ffdc8f 72%,
        #ffdc8f50 72.5% 85%,
        #ffdc8f28 0 99.5%,
        #0000
      ),
      linear-gradient(#4b2fc9, #b3178a, #ff7557 calc(2 * var(--_sky-y)));
    cursor: pointer;
  }

  .title #heading {
    font-size: max(1.5em, 11cqmin);
  }

  .won tm-overlay {
    --_sky:
      repeating-conic-gradient(at var(--_sky-x) var(--_sky-y), #fff4 0 10deg, #0000 0 20deg),
      radial-gradient(at var(--_sky-x) var(--_sky-y), #ffdc8f 30%, #ffa63d 55%, #ff7557);
  }

  .over tm-overlay {
    --_sky:
      radial-gradient(circle at 93.5% 1.9em, #1d1552 0.8em, #0000 0.85em),
      radial-gradient(circle at calc(93.5% - 0.45em) 2.2em, #ffdc8f 0.9em, #0000 0.95em),
      radial-gradient(#fff 1px, #0000 1.5px) 0 0 / 17% 19%,
      linear-gradient(#1d1552 3.5em, #7a29cc 50%, #dc2a4b calc(2.2 * var(--_sky-y)));
  }
`;
