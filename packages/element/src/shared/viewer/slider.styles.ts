import { css } from 'lit';

export const sliderStyles = css`
  .track {
    position: relative;
    display: grid;
    padding-inline: 0.625em;
    border-radius: var(--_radius);
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    -webkit-user-select: none;
  }

  .rail {
    position: relative;
    min-height: 0;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    background: none;
    font: inherit;
    appearance: none;
    pointer-events: none;
  }

  input:focus-visible {
    outline-offset: -2px;
  }

  input::-webkit-slider-thumb {
    opacity: 0;
    appearance: none;
  }

  input::-moz-range-thumb {
    opacity: 0;
  }

  /* It reaches into the gaps around it, to give a finger more to hit. */
  .bar {
    height: calc(1.5em + 2 * var(--_gap));
    margin-block: calc(-1 * var(--_gap));
  }

  .bar input {
    top: calc(var(--_gap) / 2);
    height: calc(100% - var(--_gap));
  }

  .bar .rail {
    align-self: center;
    height: 0.5em;
    border-radius: 1em;
    background: linear-gradient(to right, var(--_accent) calc(var(--_along) * 100%), #8886 0);
    forced-color-adjust: none;
  }

  .bar .rail::after {
    content: '';
    position: absolute;
    top: 50%;
    left: calc(var(--_along) * 100%);
    padding: 0.325em;
    border: 0.3em solid var(--_accent);
    border-radius: 50%;
    background: var(--_on-accent);
    translate: -50% -50%;
  }

  @media (forced-colors: active) {
    .track {
      --_accent: Highlight;
      --_on-accent: Canvas;
    }
  }
`;
