import { css } from 'lit';

/** How the panel's parts look. */
export const analysisStyles = css`
  .top,
  .way-back {
    display: flex;
    gap: var(--_space-s);
  }

  .way-back {
    align-items: center;
  }

  .top {
    container-type: inline-size;
  }

  .top button {
    flex: auto;
    min-width: min-content;
    min-height: 0;
    padding-inline: min(var(--_space-s), 2cqi);
    font-size: min(var(--_text-s), 5.9cqi);
    line-height: 1.1;
    overflow-wrap: normal;
  }

  .tabs {
    display: flex;
    flex: 2 auto;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .tabs [aria-pressed='false'] {
    background: none;
    box-shadow: none;
  }

  /* What takes turns lies in one place, so that no turn moves the board. */
  .stack {
    display: grid;
    grid-template-columns: 100%;
  }

  .stack > * {
    grid-area: 1 / 1;
  }

  .unseen {
    visibility: hidden;
  }

  [part='moves'] {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / 100%;
    gap: var(--_space-xs);
  }

  /* It keeps to one line, so that a new answer cannot move the buttons. Its longest text is 21em. */
  .meaning {
    display: flex;
    align-items: center;
    gap: var(--_space-s);
  }

  #meaning {
    flex: 1;
    overflow: hidden;
    font-size: min(1em, (100cqw - 2em) / 21);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [part='depth'] {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 1em;
  }

  [part='depth'] i {
    width: 0.35em;
    height: 100%;
    border-radius: 2px;
    background: #8885;
  }

  [part='depth'] i:first-child {
    height: 40%;
  }

  [part='depth'] i:nth-child(2) {
    height: 70%;
  }

  [part='depth'] .done {
    background: var(--_accent);
  }

  .lesson {
    overflow: hidden auto;
    scrollbar-width: thin;
    font-size: var(--_text-xs);
    line-height: 1.2;
  }

  .lesson b,
  [part='prompt'] b {
    margin-inline-end: var(--_space-xs);
    white-space: nowrap;
  }

  .lesson span {
    margin-inline-end: var(--_space-xs);
  }

  .lesson svg {
    display: inline-block;
    width: 1.1em;
    height: 1.1em;
    margin: 0;
    color: var(--_accent);
    vertical-align: -0.2em;
  }

  /* Left is on the left in any language. */
  .ways {
    display: grid;
    grid-template: clamp(var(--_button), 100cqh - 5.25em, 4.5em) / repeat(4, minmax(0, 1fr));
    gap: inherit;
    direction: ltr;
  }

  .move {
    --_grade: var(--_accent);
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    gap: 1px;
    min-width: 0;
    padding: 0 0 var(--_space-xs);
    font-size: 1em;
    line-height: 1.1;
  }

  .move.primary {
    --_grade: currentColor;
  }

  .inaccuracy {
    --_grade: #c98a00;
  }

  .mistake {
    --_grade: #e8630a;
  }

  .blunder {
    --_grade: #e0294b;
  }

  .way {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 2px;
    font-size: min(1em, 5.2cqw);
    white-space: nowrap;
  }

  .way svg {
    width: 1em;
  }

  /* A narrow button has room for an arrow and one remark. A screen reader hears the rest too. */
  .name,
  .move small > * + * {
    position: absolute;
    inset: 0;
    overflow: clip;
    opacity: 0;
  }

  .move b {
    font-weight: 800;
  }

  .move small {
    height: 1.2em;
    max-height: 2.2em;
    overflow: clip;
    overflow-wrap: normal;
    font-size: min(var(--_text-xs), 3.6cqw);
    text-overflow: ellipsis;
    font-weight: 600;
    line-height: 1.1;
  }

  .move small:not(.slip) > * + ::before,
  .slip > * + * + ::before {
    content: '· ';
  }

  .move i {
    display: flex;
    height: 0.25em;
    margin-inline: var(--_space-s);
    border-radius: 1em;
    background: color-mix(in srgb, currentColor 18%, #0000);
  }

  .move i::before {
    content: '';
    width: calc(100% * var(--_chance));
    border-radius: inherit;
    background: var(--_grade);
  }

  [part='prompt'] {
    display: grid;
    place-content: center;
    padding: var(--_space-s) var(--_space-l);
    border: 2px dashed var(--_accent);
    border-radius: var(--_radius);
    font-weight: 700;
    text-align: center;
  }

  [part='prompt'] small {
    margin-top: var(--_space-xs);
    font-size: var(--_text-xs);
    font-weight: 400;
  }

  .placing .empty {
    border: 2px dashed var(--_accent);
  }

  .placing [role='gridcell']:not(.empty) {
    box-shadow: none;
    cursor: default;
  }

  .new-tile {
    display: flex;
    align-items: center;
    gap: min(var(--_space-s), 2cqw);
  }

  #new-tile {
    flex: 1;
    overflow-wrap: normal;
    font-size: var(--_text-s);
    font-weight: 700;
  }

  .new-tile .choice {
    flex-shrink: 0;
    min-width: var(--_button);
    height: var(--_button);
  }

  .word {
    container-type: normal;
    padding-inline: var(--_space-xs);
    overflow-wrap: normal;
    background: var(--_surface);
    color: inherit;
    font-size: var(--_text-s);
    font-weight: 700;
  }

  [part='line'] {
    display: flex;
    flex: none;
    gap: var(--_space-s);
    direction: ltr;
  }

  [part='line'] > button {
    padding-inline: 0;
  }

  .stops {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 2px;
    padding-inline: var(--_space-xs);
    border: 2px solid var(--_surface);
    border-radius: var(--_radius);
    contain: size;
    overflow: auto hidden;
    scrollbar-width: none;
  }

  .stops button {
    flex: none;
    min-width: 2.4em;
    min-height: 2.4em;
    padding: 0 var(--_space-s);
    border-radius: max(0px, var(--_radius) - 4px);
    background: none;
    box-shadow: none;
    outline-offset: -2px;
  }

  .stops svg {
    width: 1.1em;
    margin: -0.15em 0 0 0.15em;
  }

  .stops [aria-current='true'] {
    background: var(--_surface);
    box-shadow: inset 0 -2px var(--_accent);
  }

  @media (forced-colors: active) {
    .tabs [aria-pressed='true'],
    .stops [aria-current='true'],
    .move.primary {
      border: 3px solid Highlight;
    }

    .move i::before,
    [part='depth'] .done {
      forced-color-adjust: none;
      background: CanvasText;
    }
  }
`;
