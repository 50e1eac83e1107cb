import { html, type TemplateResult } from 'lit';
import { addDays, today, formatDate } from '../../shared/dates.js';
import type { PlayedGame } from '../../history/index.js';
import { iconButton } from '../../shared/icon-button.js';
import { BACK, FORWARD, icon } from '../../shared/icons.js';
import { FIRST_DATE } from './days.js';
import type { DailyView } from './view.js';

export interface CalendarView extends DailyView {
  /** The one day that Tab reaches. Its month is on show. */
  readonly cursor: string;
  moveCursor(date: string, takesFocus: boolean): void;
}

const KINDS = {
  'on-time': 'dailyOnTime',
  late: 'dailyPlayedLater',
  unfinished: 'dailyUnfinished',
} as const;

const DAYS_BY_KEY: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

const canOpen = ({ days, date: shown }: DailyView, date: string): boolean =>
  date >= FIRST_DATE && (date <= today() || date === shown || days.has(date));

function kindOf({ over, day }: PlayedGame): keyof typeof KINDS {
  if (!over) return 'unfinished';
  return day?.late ? 'late' : 'on-time';
}

/** 1 for Monday to 7 for Sunday, as the browser's region has it. Firefox does not say. */
function firstWeekday(): number {
  type WeekInfo = { firstDay: number };
  const locale: Intl.Locale & { weekInfo?: WeekInfo; getWeekInfo?(): WeekInfo } = new Intl.Locale(
    new Intl.DateTimeFormat().resolvedOptions().locale,
  );
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/** Always six weeks, so that the month buttons do not move from one month to the next. */
function weeksFrom(month: string): string[][] {
  const start = addDays(month, -((new Date(month).getUTCDay() - firstWeekday() + 7) % 7));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(start, week * 7 + day)),
  );
}

function dayButton(view: CalendarView, date: string): TemplateResult {
  const { localizer } = view;
  const attempt = view.days.get(date);
  const kind = attempt && kindOf(attempt);
  const label = [
    formatDate(date, view.locales),
    attempt && localizer.text('dailyScore', { score: localizer.grouped(attempt.score) }),
    kind && localizer.text(KINDS[kind]),
  ];
  const onKeyDown = (event: KeyboardEvent): void => {
    let days = DAYS_BY_KEY[event.key];
    if (!days || event.altKey || event.metaKey) return;
    event.preventDefault();
    const isMirrored = getComputedStyle(event.target as Element).direction === 'rtl';
    if (isMirrored && Math.abs(days) === 1) days = -days;
    if (canOpen(view, addDays(date, days))) view.moveCursor(addDays(date, days), true);
  };
  return html`<button
    class=${kind ?? ''}
    part="day ${kind ?? ''}"
    value=${date}
    tabindex=${date === view.cursor ? 0 : -1}
    aria-current=${date === today() ? 'date' : 'false'}
    ?disabled=${!canOpen(view, date)}
    @click=${() => view.openDay(date)}
    @keydown=${onKeyDown}
  >
    <span aria-hidden="true">${localizer.plain(Number(date.slice(8)))}</span>
    <small aria-hidden="true">${attempt && localizer.plain(attempt.score)}</small>
    <span class="spoken">${label.filter(Boolean).join(', ')}</span>
  </button>`;
}

function monthButton(view: CalendarView, way: 'previous' | 'next', date: string): TemplateResult {
  return iconButton(view.localizer, way === 'next' ? 'dailyNextMonth' : 'dailyPreviousMonth', {
    content: icon(way === 'next' ? FORWARD : BACK),
    isDisabled: !canOpen(view, date),
    onClick: () => view.moveCursor(date, false),
  });
}

export function calendar(view: CalendarView): TemplateResult {
  const { localizer } = view;
  const month = firstOfMonth(view.cursor);
  const weeks = weeksFrom(month);
  const weekday = (date: string): TemplateResult =>
    html`<th scope="col" abbr=${formatDate(date, view.locales, { weekday: 'long' })}>
      ${formatDate(date, view.locales, { weekday: 'narrow' })}
    </th>`;
  const cell = (date: string): TemplateResult =>
    html`<td>${firstOfMonth(date) === month ? dayButton(view, date) : ''}</td>`;

  return html`<div class="calendar">
    <div class="month">
      ${monthButton(view, 'previous', addDays(month, -1))}
      <b id="month" aria-live="polite">
        ${formatDate(month, view.locales, { month: 'long', year: 'numeric' })}
      </b>
      ${monthButton(view, 'next', firstOfMonth(addDays(month, 31)))}
    </div>
    <table aria-labelledby="month">
      <tr>
        ${weeks[0].map(weekday)}
      </tr>
      ${weeks.map(
        (week) =>
          html`<tr>
            ${week.map(cell)}
          </tr>`,
      )}
    </table>
    <p class="legend">
      ${Object.entries(KINDS).map(
        ([kind, key]) => html`<span><i class=${kind}></i>${localizer.html(key)}</span>`,
      )}
    </p>
  </div>`;
}
