import { css } from 'lit';

export const reviewStyles = css`
  /* Each is dark enough for white text, and bright enough to be seen on a dark page. */
  .best,
  .good,
  .better {
    --_grade: #12804f;
  }

  .inaccuracy {
    --_grade: #2673cf;
  }

  .mistake {
    --_grade: #b85c00;
  }

  .blunder,
  .played {
    --_grade: #d92550;
  }

  .summary {
    display: flex;
    align-items: center;
    gap: 0.75em;
  }

  .accuracy {
    display: grid;
    flex: none;
    padding: 0.3em 0.75em 0.2em;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    background: var(--_surface);
    line-height: 1.1;
    text-align: center;
  }

  .accuracy small {
    font-size: 0.6875em;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .accuracy b {
    font-size: 1.375em;
    font-weight: 800;
  }

  .help {
    font-size: 0.75em;
  }

  .card {
    display: grid;
    grid-template: auto 1fr auto / 100%;
    gap: 0.3em;
    padding: 0.5em 0.625em;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    background: var(--_surface);
    overflow-wrap: anywhere;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    min-height: 1.5em;
    font-size: 0.9375em;
  }

  .badge,
  figcaption {
    padding: 0.1em 0.6em;
    border: 1px solid #0000;
    border-radius: 1em;
    background: var(--_grade, #6b6685);
    color: #fff;
    font-size: 0.875em;
    font-weight: 700;
  }

  :where(.sentences) {
    font-size: 0.875em;
  }

  .choices {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .choices > * {
    flex: 1;
    align-self: stretch;
    padding-inline: 0.4em;
    line-height: 1.05;
  }

  .choices > button:not(.primary) {
    box-shadow:
      inset 0 0 0 1.5px var(--_accent),
      inset 0 -3px #0003;
  }

  .choices > progress {
    align-self: center;
    height: 0.75em;
    margin-block: 1em;
    padding: 0;
    border: 1px solid #0000;
    border-radius: 1em;
    background: #8884;
    overflow: hidden;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--_accent);
  }

  progress::-moz-progress-bar {
    background: var(--_accent);
  }

  .picture {
    grid-template: auto 1fr / 100%;
    gap: 0.25em;
    padding-block: 0.2em 0.45em;
    border: 1px solid #0000;
    background: var(--_surface);
  }

  .picture svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--_accent);
    stroke-width: 1.5;
  }

  .picture svg * {
    vector-effect: non-scaling-stroke;
  }

  polygon {
    fill: var(--_accent);
    fill-opacity: 0.16;
    stroke: none;
  }

  g {
    stroke: var(--_grade);
  }

  .dots {
    stroke-width: 0.33em;
  }

  .mistake .dots {
    stroke-width: 0.47em;
  }

  .blunder .dots {
    stroke-width: 0.62em;
  }

  .caption {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    font-size: 0.6875em;
    white-space: nowrap;
  }

  .caption > span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  /* The move on show. */
  .picture .rail::before {
    content: '';
    position: absolute;
    inset-block: -0.2em -0.45em;
    left: calc(var(--_along) * 100% - 1px);
    border-left: 2px solid;
  }

  .both {
    --_side: min(50cqw - 0.25em, 100cqh - 3.5em);
    display: flex;
    gap: 0.5em;
  }

  figure {
    display: grid;
    grid-template-columns: var(--_side);
    gap: 0.3em;
    margin: 0;
    text-align: center;
  }

  figure tm-board {
    width: 100%;
  }

  figure p {
    font-size: 0.875em;
  }

  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    padding: 0.3em 0.75em 0;
    font-size: 0.8125em;
  }

  .counts > * {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }

  .counts > ::before,
  li button::before {
    content: '';
    flex: none;
    border: 0.33em solid var(--_grade);
    border-radius: 50%;
  }

  ol {
    position: relative;
    flex: 1 0 0;
    margin: 0;
    padding: 0;
    overflow: auto;
    list-style: none;
  }

  li button {
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: 100%;
    min-height: 2.3em;
    padding: 0 0.7em;
    background: none;
    box-shadow: none;
    font-size: 0.875em;
    font-weight: 500;
    text-align: start;
  }

  li button:focus-visible {
    outline-offset: -2px;
  }

  li button:hover,
  li [aria-current='true'] {
    background: var(--_surface);
  }

  li [aria-current='true'] {
    box-shadow: inset 0 0 0 1.5px var(--_accent);
  }

  li b {
    flex: 1;
  }

  li b ~ * {
    flex: none;
  }

  .fall {
    min-width: 6em;
    text-align: end;
  }

  @media (pointer: coarse) {
    li button {
      min-height: var(--_button);
    }
  }

  @media (forced-colors: active) {
    g {
      stroke: CanvasText;
    }

    progress {
      --_accent: Highlight;
      forced-color-adjust: none;
    }

    li [aria-current='true'] {
      border: 3px solid Highlight;
    }
  }
`;
