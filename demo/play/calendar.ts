import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { addDays, FIRST_DATE, today } from '../data/dates.js';
import { isUnfinished, readDays, streaksOf, type Day } from '../data/days.js';
import { formatDate, formatNumber, translate } from '../text/page-text.js';
import { nextDealText } from './daily-bar.js';
import { figures } from './figures.js';
import { icon } from './icons.js';

export interface CalendarActions {
  showMonth(firstDay: string): void;
  openDay(date: string): void;
}

export const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

/** 1 for Monday to 7 for Sunday, as the browser's region has it. Firefox does not say. */
function firstWeekday(): number {
  type WeekInfo = { firstDay: number };
  const locale: Intl.Locale & { weekInfo?: WeekInfo; getWeekInfo?(): WeekInfo } = new Intl.Locale(
    new Intl.DateTimeFormat().resolvedOptions().locale,
  );
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/** The whole weeks that hold a month. */
function weeksOf(firstDay: string): string[][] {
  const daysBefore = (new Date(firstDay).getUTCDay() - firstWeekday() + 7) % 7;
  const weeks: string[][] = [];
  let start = addDays(firstDay, -daysBefore);
  while (firstOfMonth(start) <= firstDay) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(start, day)));
    start = addDays(start, 7);
  }
  return weeks;
}

function dayButton(date: string, day: Day | undefined, open: () => void): TemplateResult {
  const label = [
    formatDate(date),
    day && translate('resultScore', { score: day.score }),
    day?.late && translate('playedLater'),
    isUnfinished(day) && translate('unfinished'),
  ];
  const isLate = Boolean(day?.late);
  return html`<button
    class=${classMap({ 'on-time': day !== undefined && !isLate, late: isLate })}
    value=${date}
    aria-current=${date === today() ? 'date' : 'false'}
    ?disabled=${!day && date > today()}
    @click=${open}
  >
    <span aria-hidden="true">${formatNumber(Number(date.slice(8)))}</span>
    <small aria-hidden="true">${day && formatNumber(day.score, { useGrouping: false })}</small>
    <span class="spoken">${label.filter(Boolean).join(', ')}</span>
  </button>`;
}

export function calendar(firstDay: string, actions: CalendarActions): TemplateResult {
  const days = readDays();
  const streaks = streaksOf(days);
  const weeks = weeksOf(firstDay);

  const monthButton = (direction: 'previous' | 'next', target: string): TemplateResult => {
    const isAllowed = target >= FIRST_DATE && target <= today();
    const show = (): void => {
      if (isAllowed) actions.showMonth(target);
    };
    return html`<button
      class="button icon"
      aria-label=${translate(`${direction}Month`)}
      aria-disabled=${!isAllowed}
      @click=${show}
    >
      ${icon(direction)}
    </button>`;
  };
  const weekday = (date: string): TemplateResult =>
    html`<th scope="col" abbr=${formatDate(date, { weekday: 'long' })}>
      ${formatDate(date, { weekday: 'narrow' })}
    </th>`;
  const cell = (date: string): TemplateResult =>
    firstOfMonth(date) === firstDay
      ? html`<td>${dayButton(date, days.get(date), () => actions.openDay(date))}</td>`
      : html`<td></td>`;

  return html`
    ${figures({
      streak: formatNumber(streaks.current),
      longestStreak: formatNumber(streaks.longest),
      daysPlayed: formatNumber(days.size),
    })}
    <p id="next-deal" class="note">${nextDealText()}</p>
    <div class="month">
      ${monthButton('previous', firstOfMonth(addDays(firstDay, -1)))}
      <h3 id="month" aria-live="polite">
        ${formatDate(firstDay, { month: 'long', year: 'numeric' })}
      </h3>
      ${monthButton('next', firstOfMonth(addDays(firstDay, 31)))}
    </div>
    <table class="calendar" aria-labelledby="month">
      <thead>
        <tr>
          ${weeks[0].map(weekday)}
        </tr>
      </thead>
      <tbody>
        ${weeks.map(
          (week) =>
            html`<tr>
              ${week.map(cell)}
            </tr>`,
        )}
      </tbody>
    </table>
    <p class="legend note">
      <span><i class="on-time"></i>${translate('playedOnTime')}</span>
      <span><i class="late"></i>${translate('playedLater')}</span>
    </p>
  `;
}
