import { css } from 'lit';

/** Where the parts stand. The frame's classes and lengths come from `LayoutController`. */
export const layoutStyles = css`
  /* A height that is not auto keeps a flex or grid parent from stretching the game. */
  :host {
    display: block;
    width: fit-content;
    height: fit-content;
  }

  .frame {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
    font-size: medium;
    white-space: normal;
  }

  /* Gives the game a least and a preferred width, which a size container has not. Its
     max-height tells the window's height. */
  .ruler {
    display: grid;
    grid-template-columns: minmax(220px, 480px);
    max-height: 100svh;
    font-family: no-such-font;
  }

  .ruler::before {
    font-family: initial;
  }

  /* A scrap of text in the page's font, so that a new font shows as a new size. Its colour tells
     whether the browser darkens the page. */
  .font-probe {
    align-self: start;
    height: 0;
    overflow: hidden;
    color: Canvas;
  }

  .font-probe::after {
    content: 'Tile 2048';
  }

  .game {
    position: relative;
    container-type: inline-size;
    isolation: isolate;
    display: grid;
    flex: none;
    grid-template: auto auto 1fr auto / 100%;
    align-self: center;
    width: var(--_rows, 100%);
  }

  [part='header'] {
    grid-area: 1/-2;
    margin-bottom: 10px;
  }

  .status {
    grid-area: 2/-2;
  }

  .stage,
  tm-overlay,
  [part='notice'] {
    grid-area: 3/1;
  }

  .stage {
    container-type: inline-size;
    z-index: 1;
    place-self: center;
    width: var(--_board, 100%);
  }

  .footer {
    grid-area: 4/-2;
    margin-top: 10px;
  }

  /* An ending also takes the place of the controls, which have no use in it. */
  .ending tm-overlay {
    grid-row-end: 5;
  }

  .ending .footer,
  .small .game:not(.playing) > :is(.row, .status) {
    visibility: hidden;
  }

  .fitted .scores {
    flex-basis: 7.5em;
  }

  .fitted .hint {
    flex-basis: 6em;
  }

  .dropped-1 .hint,
  .dropped-2 .footer {
    display: none;
  }

  .wide .game {
    grid-template-columns: var(--_board) var(--_rows);
    column-gap: 10px;
    width: calc(var(--_board) + var(--_rows) + 10px);
  }

  /* An overlay has use for all of a small box. */
  .wide.small .game {
    min-height: var(--_height);
  }

  .wide :is(.stage, tm-overlay) {
    grid-area: 1/1/5;
  }

  .wide [part='notice'] {
    grid-area: 3/2;
  }

  .wide .status {
    flex-wrap: wrap;
    align-content: center;
    gap: 0 1em;
    height: 2.6em;
    font-size: min(1em, var(--_rows) / 9);
  }

  .wide .scores {
    flex-basis: 100%;
    flex-wrap: wrap;
  }

  .wide .scores > :not(.gain) {
    flex-basis: 40%;
    min-width: 4em;
  }

  .wide [part='header'] > .row > * {
    flex: 1 var(--_button);
    padding-inline: 0;
  }

  .wide [part='header'] > .row > .primary {
    flex: 9 6em;
  }

  .wide.dropped-0 [part='controls'] {
    display: grid;
    grid-template-columns: 1fr 1fr 1fr;
    width: 100%;
  }

  .wide.dropped-0 [part='controls'] > * {
    grid-row: 2;
  }

  .wide.dropped-0 [part='controls'] > .up {
    grid-area: 1/2;
  }

  .small .game tm-overlay {
    grid-area: 1/1/5/-1;
  }

  .small .game:not(.playing) [part='notice'] {
    grid-area: 1/1;
    top: 0;
  }

  .wide.small .game:not(.playing) [part='notice'] {
    max-width: calc(var(--_sky-side) - 2em);
    margin-inline-start: 1em;
  }
`;
