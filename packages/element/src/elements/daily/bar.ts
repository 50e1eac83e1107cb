import { html, type TemplateResult } from 'lit';
import { today, formatDate } from '../../shared/dates.js';
import { iconButton } from '../../shared/icon-button.js';
import { FLAME, icon } from '../../shared/icons.js';
import { countdown, type DailyView } from './view.js';

export interface BarView extends DailyView {
  readonly isReady: boolean;
  readonly isPractice: boolean;
  showResult(): void;
  showCalendar(): void;
}

function status(view: BarView): TemplateResult {
  const { localizer, date, attempt } = view;
  if (attempt && view.isPractice) {
    const score = localizer.grouped(attempt.score);
    return html`<b class="badge">${localizer.html('dailyPractice')}</b>
      ${localizer.html('dailyResultIs', { score })}`;
  }
  if (attempt ? attempt.day?.late : view.isReady && date < today())
    return localizer.html('dailyLate');
  if (attempt?.over) return date === today() ? countdown(view) : localizer.html('dailyTitle');
  return localizer.html(date > today() ? 'dailyAhead' : 'dailyRules');
}

function action(view: BarView): TemplateResult | '' {
  const { localizer } = view;
  if (view.isPractice) {
    return html`<button part="button" @click=${view.showResult}>
      ${localizer.html('dailyResult')}
    </button>`;
  }
  if (view.date === today()) return '';
  return html`<button part="button" @click=${() => view.openDay(today())}>
    ${localizer.html('dailyToday')}
  </button>`;
}

/** Names the day and its state above the game. */
export function bar(view: BarView): TemplateResult {
  const { localizer, streak } = view;
  const count = view.isReady ? localizer.grouped(streak) : '–';
  const button = action(view);
  return html`<div part="bar" class=${button ? 'crowded' : ''}>
    <div class="day">
      <time part="date" datetime=${view.date}>
        <span class="long">${formatDate(view.date, view.locales)}</span>
        <span class="short"
          >${formatDate(view.date, view.locales, { day: 'numeric', month: 'short' })}</span
        >
      </time>
      <p part="status">${status(view)}</p>
    </div>
    ${button}
    ${iconButton(localizer, 'dailyOpenCalendar', {
      content: html`${icon(FLAME, 'flame')}<span translate="no">${count}</span>`,
      parts: 'streak',
      className: streak ? 'quiet lit' : 'quiet',
      values: { streak },
      opensDialog: true,
      onClick: view.showCalendar,
    })}
  </div>`;
}
