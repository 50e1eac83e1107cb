import { css } from 'lit';

export const calendarStyles = css`
  dialog {
    width: 24em;
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    padding: var(--_space-m);
    overscroll-behavior: contain;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    background: var(--_panel);
    box-shadow: 0 0.5em 2em #0005;
    color: inherit;
  }

  dialog::backdrop {
    background: #130f2b99;
  }

  .top,
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--_space-s);
    text-align: center;
  }

  :is(.top, .month) button {
    padding: 0 0 3px;
  }

  #title {
    padding-inline: var(--_space-xs);
    font-size: var(--_text-l);
    font-weight: 800;
    text-align: start;
  }

  .days,
  .calendar {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--_space-s);
  }

  .days {
    margin-top: var(--_space-s);
  }

  @supports selector(:dir(rtl)) {
    .month svg:dir(rtl) {
      scale: -1 1;
    }
  }

  table {
    width: 100%;
    border-spacing: 2px;
    table-layout: fixed;
    color: inherit;
    font: inherit;
  }

  th {
    font-size: var(--_text-xs);
    text-align: center;
  }

  td {
    padding: 0;
  }

  .calendar td {
    height: 2.75em;
  }

  td button {
    position: relative;
    display: grid;
    place-content: center;
    width: 100%;
    min-width: 0;
    height: 100%;
    min-height: 0;
    padding: 0;
    border: 2px solid #0000;
    border-radius: min(var(--_radius), 0.6em);
    background: none;
    box-shadow: none;
  }

  td :disabled {
    opacity: 0.4;
    cursor: default;
  }

  /* It is off the scale, since six digits must fit in a day. */
  small {
    font-size: 0.72em;
    font-weight: 500;
    letter-spacing: -0.03em;
  }

  td [aria-current='date'] {
    box-shadow: inset 0 0 0 2px currentColor;
  }

  /* The kinds of day differ in their fill and their edge, not by colour alone. */
  .calendar .on-time {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .calendar .late {
    border: 2px solid var(--_accent);
    background: var(--_surface);
  }

  .calendar .unfinished {
    border: 2px dashed var(--_accent);
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_space-xs) var(--_space-l);
    font-size: var(--_text-xs);
  }

  i {
    display: inline-block;
    width: 1.2em;
    height: 1.2em;
    margin-inline-end: 0.4em;
    border-radius: 0.3em;
    vertical-align: bottom;
  }

  .chart {
    table-layout: auto;
    border-spacing: 0 3px;
  }

  caption {
    padding-block: 0.4em 0.2em;
    font-size: var(--_text-s);
    font-weight: 700;
  }

  .chart th {
    max-width: 9em;
    padding-inline: 0.25em 0.6em;
    overflow: hidden;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .chart td {
    width: 100%;
  }

  .chart b {
    display: block;
    box-sizing: border-box;
    width: calc(100% * var(--_share));
    min-width: fit-content;
    padding: 0.1em 0.5em;
    border: 1px solid #0000;
    border-radius: min(var(--_radius), 0.4em);
    background: var(--_surface);
    font-size: var(--_text-xs);
    text-align: end;
  }

  .shown b {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  textarea {
    width: 100%;
    height: 13em;
    margin-top: var(--_space-s);
    font: inherit;
    resize: none;
    unicode-bidi: plaintext;
  }

  /* Where there is width for it, and too little height, the month stands beside the figures. */
  @media (height < 760px) and (width > 540px) {
    dialog {
      width: 42em;
    }

    .days {
      grid-template: auto 1fr / minmax(0, 5fr) minmax(0, 6fr);
      align-items: start;
      column-gap: var(--_space-l);
      margin-top: 0;
    }

    .days > dl {
      margin-top: var(--_space-s);
    }

    .calendar {
      grid-area: 1 / 2 / 3;
    }
  }

  @media (height < 480px) and (width > 540px) {
    .calendar {
      gap: var(--_space-xs);
    }

    .calendar td {
      height: 2.125em;
    }
  }

  @media (forced-colors: active) {
    td button {
      border-color: Canvas;
    }

    [aria-current='date'] {
      text-decoration: underline;
    }

    .calendar .on-time,
    .shown b {
      forced-color-adjust: none;
      background: Highlight;
      color: HighlightText;
    }

    .calendar :is(.late, .unfinished) {
      border-color: Highlight;
    }
  }
`;
