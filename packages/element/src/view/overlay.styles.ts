import { css } from 'lit';

export const overlayStyles = css`
  tm-overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    flex-direction: column;
    overflow: auto;
    border-radius: inherit;
  }

  .sky {
    position: relative;
    flex: 1;
    overflow: hidden;
  }

  .panel {
    display: grid;
    align-content: center;
    gap: 1.6cqi;
    min-height: 36%;
    padding: 2.5cqi 4cqi;
    border-top: 1px solid #0000;
    background: var(--_panel, light-dark(#fff8e7, #171231));
    flex: none;
  }

  #heading {
    font-size: max(1.125em, 7.5cqi);
    font-weight: 800;
    line-height: 1.05;
    letter-spacing: -0.02em;
  }

  #detail {
    color: var(--_soft-ink);
    font-size: max(0.8125em, 3.6cqi);
    text-wrap: balance;
  }

  .panel .row {
    justify-content: center;
    margin-top: 1cqi;
  }

  /* The title: the sun comes up over the dealt board. */
  .title tm-overlay {
    background: linear-gradient(#4b2fc9d0, #b3178ad0 28%, #ff7557e8 56%);
    cursor: pointer;
  }

  .title .sky::after {
    content: '';
    position: absolute;
    inset: auto 27% -11cqi;
    aspect-ratio: 1;
    border-radius: 22%;
    background: linear-gradient(135deg, #fff8e7, #ffdc8f 35%, #ffa63d 75%);
    box-shadow:
      0 0 0 4cqi #ffdc8f40,
      0 0 0 9cqi #ffdc8f28,
      0 0 0 15cqi #ffdc8f18;
    rotate: 45deg;
    scale: 0.8;
  }

  .title .panel {
    min-height: 46%;
  }

  .title #heading {
    font-size: max(1.5em, 12cqi);
  }

  /* The endings: the board steps back, whole and uncovered, into a sunburst or the night. */
  .won tm-board,
  .over tm-board {
    scale: 0.58;
    transform-origin: 50% 7%;
    transition: scale calc(3 * var(--tm-duration, 0.1s)) calc(2 * var(--tm-duration, 0.1s));
  }

  .won .panel,
  .over .panel {
    animation: arrive calc(3 * var(--tm-duration, 0.1s)) calc(3 * var(--tm-duration, 0.1s))
      backwards;
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }

  .won .stage {
    background:
      repeating-conic-gradient(at 50% 32%, #fff4 0 10deg, #0000 0 20deg),
      radial-gradient(at 50% 32%, #ffdc8f 30%, #ffa63d 55%, #ff7557);
  }

  .over .stage {
    background:
      radial-gradient(circle at 92% 11%, #1d1552 4cqi, #0000 4.2cqi),
      radial-gradient(circle at 89.5% 12.5%, #ffdc8f 4.4cqi, #0000 4.6cqi),
      radial-gradient(#fff 0.2cqi, #0000 0.4cqi) 0 0 / 17% 19%,
      radial-gradient(#fff9 0.15cqi, #0000 0.3cqi) 5% 9% / 23% 13%,
      linear-gradient(#1d1552 20%, #7a29cc 52%, #dc2a4b 70%);
  }
`;
