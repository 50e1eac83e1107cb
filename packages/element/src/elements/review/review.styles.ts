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

  .slip {
    --_grade: #a83cb8;
  }

  #work-on,
  .remark {
    font-size: var(--_text-xs);
  }

  #work-on {
    color: var(--_accent);
    font-weight: 800;
  }

  .headline {
    display: flex;
    justify-content: space-between;
    align-items: start;
  }

  /* The page's link ends the heading's line, and reaches beyond it to give a finger more to hit. */
  slot.more {
    position: relative;
    font-size: var(--_text-xs);
    font-weight: 700;
  }

  .more::slotted(a) {
    margin: -0.6em -0.5em -1.5em;
    padding: 0.6em 0.5em 1.5em 1em;
    color: var(--_accent);
    text-decoration: underline;
  }

  .advice {
    font-weight: 700;
  }

  .meter {
    display: block;
    height: 0.375em;
    border-radius: 1em;
    padding-inline-end: calc(100% - var(--_share) * 100%);
    background:
      linear-gradient(var(--_accent) 0 0) content-box,
      #8884;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--_space-s);
  }

  .badge,
  figcaption {
    padding-inline: var(--_space-s);
    border: 1px solid #0000;
    border-radius: 1em;
    background: var(--_grade, #6b6685);
    color: #fff;
    font-size: var(--_text-s);
    font-weight: 700;
  }

  .sentences,
  figure p {
    font-size: var(--_text-s);
  }

  .choices {
    display: flex;
    gap: min(var(--_space-s), 2%);
  }

  .choices > * {
    flex: auto;
    min-width: min-content;
    overflow-wrap: normal;
    padding-inline: var(--_space-xs);
    line-height: 1.05;
  }

  .words [aria-current='true'] {
    box-shadow: inset 0 0 0 2px var(--_accent);
  }

  .choices > progress {
    align-self: center;
    height: 0.75em;
    margin-block: var(--_space-l);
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
    gap: var(--_space-xs);
    padding-block: var(--_space-xs);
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

  .slip path {
    stroke-linecap: butt;
  }

  .slip .other {
    opacity: 0.5;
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

  /* Above the board there is one line. A score that does not fit goes into the chart's flat start. */
  .caption {
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--_space-s);
    height: 1.25em;
    font-size: var(--_text-xs);
  }

  @container frame (aspect-ratio > 1.1) {
    .caption {
      row-gap: 0;
      height: auto;
    }
  }

  /* The move on show. */
  .picture .rail::before {
    content: '';
    position: absolute;
    inset-block: calc(-1 * var(--_space-xs));
    left: calc(var(--_along) * 100% - 1px);
    border-left: 2px solid;
  }

  .both {
    --_side: min(50cqw - var(--_space-xs), 100cqh - 3.5em);
    display: flex;
    gap: var(--_space-s);
  }

  figure {
    display: grid;
    grid-template-columns: var(--_side);
    gap: var(--_space-xs);
    margin: 0;
    text-align: center;
  }

  figure tm-board {
    width: 100%;
  }

  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--_space-l);
    padding-inline: var(--_space-l);
    font-size: var(--_text-xs);
  }

  .counts > * {
    display: flex;
    align-items: center;
    gap: var(--_space-xs);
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
    scrollbar-width: thin;
    list-style: none;
  }

  li button {
    display: flex;
    align-items: center;
    gap: var(--_space-s);
    width: 100%;
    min-height: 2.3em;
    padding: 0 var(--_space-m);
    background: none;
    box-shadow: none;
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

  li b {
    flex: 1;
  }

  li b ~ * {
    flex: none;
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

    progress,
    .meter {
      --_accent: Highlight;
      forced-color-adjust: none;
    }

    [aria-current='true'] {
      border: 3px solid Highlight;
    }
  }
`;
