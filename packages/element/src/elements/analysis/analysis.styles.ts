import { css } from 'lit';

/** How the panel's parts look. */
export const analysisStyles = css`
  .top {
    display: flex;
    align-items: stretch;
    gap: 0.5em;
  }

  .top button {
    padding-inline: 0.5em;
    font-size: 0.875em;
    line-height: 1.1;
    overflow-wrap: normal;
  }

  .top p {
    align-self: center;
  }

  [part~='play'] {
    flex: 1 auto;
  }

  .tabs {
    display: flex;
    flex: 2 auto;
    padding: 3px;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .tabs button {
    flex: auto;
    min-height: calc(var(--_button) - 6px);
    padding: 0.2em 0.4em;
    border-radius: max(0px, var(--_radius) - 3px);
    background: none;
    box-shadow: none;
  }

  .tabs [aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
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
    grid-template-rows: auto 1fr;
    gap: 0.375em;
  }

  /* Left is on the left in any language. */
  .ways {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: inherit;
    direction: ltr;
  }

  .move {
    --_grade: var(--_accent);
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    gap: 0.15em;
    padding: 0.4em 0 0.7em;
    white-space: nowrap;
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
    align-items: center;
    justify-content: center;
    gap: 0.4em;
  }

  /* On a narrow button the arrow says it all. */
  .way span {
    position: absolute;
    opacity: 0;
  }

  .move small {
    overflow: clip visible;
    text-overflow: ellipsis;
  }

  .move b {
    font-size: 1.2em;
    font-weight: 800;
  }

  .move small {
    height: 1.2em;
    font-size: 0.7em;
    font-weight: 600;
    letter-spacing: -0.02em;
  }

  .move i {
    display: flex;
    height: 0.3em;
    margin-inline: 0.45em;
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
    padding: 0.75em 1em;
    border: 2px dashed var(--_accent);
    border-radius: var(--_radius);
    font-weight: 700;
    text-align: center;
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
    gap: 0.375em;
  }

  #new-tile {
    flex: 1;
    font-size: 0.875em;
    font-weight: 700;
  }

  .new-tile .choice {
    min-width: var(--_button);
    height: var(--_button);
  }

  .word {
    container-type: normal;
    padding-inline: 0.8em;
    background: var(--_surface);
    color: inherit;
    font-size: 0.875em;
    font-weight: 700;
  }

  [part='line'] {
    display: flex;
    gap: 0.375em;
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
    padding-inline: 4px;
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
    padding: 0 0.5em;
    border-radius: max(0px, var(--_radius) - 4px);
    background: none;
    box-shadow: none;
    outline-offset: -2px;
    font-size: 0.8125em;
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

    .move i::before {
      forced-color-adjust: none;
      background: CanvasText;
    }
  }
`;
