import { css } from 'lit';

export const panelStyles = css`
  :host {
    display: block;
    min-width: 0;
    color: var(--ink);
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  section {
    position: relative;
    display: grid;
    gap: 12px;
    outline: 0;
  }

  h2,
  h3 {
    font-size: inherit;
  }

  button {
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0.2em 0.6em 0.35em;
    border: 0;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--lip);
    color: inherit;
    font: inherit;
    font-weight: 700;
    line-height: 1.1;
    cursor: pointer;
    touch-action: manipulation;
  }

  button:active {
    translate: 0 1px;
  }

  button:focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  button svg {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  progress {
    width: 100%;
    height: 10px;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius);
    background: var(--surface);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }

  /* Fixed colours, with text colours of their own, so that a grade means the same in every theme. */
  .best,
  .good {
    --grade: #0b8043;
    --on-grade: #fff;
  }

  .inaccuracy {
    --grade: #f5d35c;
    --on-grade: #2b1a00;
  }

  .mistake {
    --grade: #e98a15;
    --on-grade: #2b1a00;
  }

  .blunder {
    --grade: #d6283c;
    --on-grade: #fff;
  }

  .done {
    grid-template:
      'accuracy accuracy close'
      'chart chart chart'
      'counts counts counts'
      'moment moment moment'
      'actions actions actions'
      / auto minmax(0, 1fr) auto;
  }

  .done .close {
    grid-area: close;
    align-self: start;
    margin: -6px;
    background: none;
    box-shadow: none;
    color: var(--soft-ink);
  }

  .accuracy {
    grid-area: accuracy;
    display: grid;
    align-content: center;
  }

  .accuracy b {
    font-size: 2.25rem;
    font-weight: 800;
    line-height: 1;
  }

  .accuracy span,
  .counts,
  .place,
  .legend {
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-weight: 600;
  }

  .chart {
    grid-area: chart;
    position: relative;
    height: 72px;
    margin: 6px 6px 0;
    cursor: pointer;
  }

  .chart svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .chart svg * {
    vector-effect: non-scaling-stroke;
  }

  polygon {
    fill: var(--surface);
  }

  polyline {
    fill: none;
    stroke: var(--bar);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .chart path {
    stroke: var(--grade);
    stroke-width: 1.5;
  }

  .dot {
    position: absolute;
    width: 11px;
    height: 11px;
    border: 1.5px solid var(--card);
    border-radius: 50%;
    background: var(--grade);
    translate: -50% -50%;
    forced-color-adjust: none;
  }

  .dot.current {
    z-index: 1;
    width: 14px;
    height: 14px;
    box-shadow: 0 0 0 2px var(--ink);
  }

  .counts,
  .legend,
  h3 {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 12px;
  }

  .counts {
    grid-area: counts;
    margin-top: -4px;
  }

  .counts b {
    color: var(--ink);
  }

  .count::before {
    content: '';
    display: inline-block;
    height: 0.5em;
    margin-inline-end: 5px;
    border-left: 3px solid var(--grade);
  }

  .count.blunder::before {
    height: 0.85em;
  }

  .moment {
    grid-area: moment;
    display: grid;
    gap: 6px;
    padding-top: 12px;
    border-top: 1px solid var(--surface);
  }

  h3 {
    column-gap: 8px;
    min-height: 1.5em;
  }

  .grade {
    padding: 0.15em 0.6em;
    border-radius: var(--radius);
    background: var(--grade);
    color: var(--on-grade);
    font-size: 0.8125rem;
  }

  .place {
    margin-inline-start: auto;
  }

  /* Room for the longer sentences, so that the buttons stay under the finger. */
  .sentence {
    min-height: 3.9em;
  }

  .legend {
    min-height: 18px;
  }

  .legend span {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .legend svg {
    width: 18px;
    stroke-width: 1.8;
    stroke-linejoin: round;
  }

  .actions {
    grid-area: actions;
    display: flex;
    gap: 8px;
  }

  .try {
    flex: 1;
    background: var(--accent);
    color: var(--on-accent);
  }

  [dir='rtl'] .actions svg {
    scale: -1 1;
  }

  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  /* On a phone every line is taken from the board, so the chart moves up beside the accuracy. */
  @media (max-width: 700px), (max-height: 480px) {
    :host {
      font-size: 0.875rem;
    }

    .done {
      grid-template-areas:
        'accuracy chart close'
        'accuracy counts counts'
        'moment moment moment'
        'actions actions actions';
      gap: 6px 10px;
    }

    .accuracy b {
      font-size: 1.625rem;
    }

    .chart {
      height: 28px;
      margin-top: 4px;
    }

    .counts {
      margin-inline-start: 6px;
    }

    .moment {
      gap: 2px;
      padding-top: 6px;
    }

    .sentence {
      min-height: 2.6em;
    }
  }

  @media (hover: hover) {
    button:hover {
      filter: brightness(1.06) saturate(1.2);
    }
  }

  @media (forced-colors: active) {
    button,
    .grade,
    progress {
      border: 1px solid;
    }
  }
`;
