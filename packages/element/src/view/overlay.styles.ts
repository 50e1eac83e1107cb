import { css } from 'lit';

/**
 * The board steps back, whole and uncovered, and stands on the horizon of a sky: dawn for the
 * title, a sunburst for the win, night for the game over. Each sky is the overlay's own
 * background, so one declaration on its part replaces it.
 */
export const overlayStyles = css`
  /* An ending also takes the place of the controls, which have no use in it. */
  .field,
  .title .stage {
    position: relative;
  }

  :is(.won, .over) .stage + * {
    visibility: hidden;
  }

  tm-overlay {
    --_earth: light-dark(#fff3dc, #1d173d);
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;

    /* The sky stops short of the foot, or it would fringe the panel's corners. */
    background:
      linear-gradient(#0000 72cqi, var(--_earth) 0),
      var(--_sky) var(--_earth);
  }

  tm-overlay::before {
    content: '';
    height: var(--_horizon, 72cqi);
  }

  .panel {
    z-index: 1;
    display: grid;
    flex: 1 0 auto;
    align-content: safe center;
    gap: 1.4cqi;
    max-height: 100%;
    padding: 2cqi 4cqi;
    overflow: auto;
    border-radius: inherit;
    border-top-left-radius: 0;
    border-top-right-radius: 0;
    background-color: inherit;
  }

  /* The last move is seen to its end before the ground comes up. */
  .won .panel,
  .over .panel {
    animation: arrive calc(2 * var(--tm-duration, 0.1s)) calc(3 * var(--tm-duration, 0.1s))
      backwards;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      pointer-events: none;
    }
  }

  #heading {
    font-size: max(1.125em, 7.5cqi);
    font-weight: 800;
    line-height: 1.05;
    letter-spacing: -0.02em;
  }

  #detail {
    font-size: max(0.8125em, 3.8cqi);
    text-wrap: balance;
  }

  .panel .row {
    justify-content: center;
    margin-top: 1cqi;
  }

  .choices {
    flex-wrap: nowrap;
  }

  .choices > * {
    min-width: auto;
    padding-inline: min(0.9em, 3cqi);
    overflow-wrap: break-word;
  }

  .foot {
    align-items: center;
    min-height: 44px;
  }

  .foot #detail {
    font-size: max(1em, 4.6cqi);
  }

  tm-board {
    transform-origin: 50% 9%;
    transition: calc(2 * var(--tm-duration, 0.1s));
    transition-property: scale, rotate, transform-origin;
  }

  .game:not(.playing) tm-board {
    scale: 0.66;
    pointer-events: none;
    transition-delay: calc(2 * var(--tm-duration, 0.1s));
  }

  .game.title tm-board {
    scale: 0.36;
    transform-origin: 50% 17%;
    rotate: -8deg;
  }

  .title tm-overlay {
    --_horizon: 52cqi;
    --_sky:
      radial-gradient(
        circle at 50% 52%,
        #ffdc8f 34cqi,
        #ffdc8f50 34.3cqi 40cqi,
        #ffdc8f28 0 47cqi,
        #0000 0
      ),
      linear-gradient(#4b2fc9, #b3178a 30%, #ff7557 52%);
    cursor: pointer;
  }

  .title #heading {
    font-size: max(1.5em, 11.5cqi);
  }

  .won tm-overlay {
    --_sky:
      repeating-conic-gradient(at 50% 36cqi, #fff4 0 10deg, #0000 0 20deg),
      radial-gradient(at 50% 36cqi, #ffdc8f 30%, #ffa63d 55%, #ff7557);
  }

  .over tm-overlay {
    --_sky:
      radial-gradient(circle at 93.5% 9cqi, #1d1552 4cqi, #0000 4.2cqi),
      radial-gradient(circle at 91.3% 10.5cqi, #ffdc8f 4.4cqi, #0000 4.6cqi),
      radial-gradient(#fff 0.2cqi, #0000 0.4cqi) 0 0 / 17% 19%,
      radial-gradient(#fff9 0.15cqi, #0000 0.3cqi) 5% 9% / 23% 13%,
      linear-gradient(#1d1552 20cqi, #7a29cc 56cqi, #dc2a4b 76cqi);
  }
`;
