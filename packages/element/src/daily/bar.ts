import { html, type TemplateResult } from 'lit';
import { today } from '../history/dates.js';
import { countdown, formatDate, icon, type View } from './view.js';

export interface BarView extends View {
  readonly isReady: boolean;
  readonly isPractice: boolean;
  returnToAttempt(): void;
  showCalendar(): void;
}

function status(view: BarView): TemplateResult {
  const { localizer, date, attempt } = view;
  if (attempt && view.isPractice) {
    const score = localizer.grouped(attempt.score);
    return html`<b class="badge">${localizer.html('dailyPractice')}</b>
      ${localizer.html(attempt.over ? 'dailyResultIs' : 'dailyAttemptIs', { score })}`;
  }
  if (attempt ? attempt.day?.late : view.isReady && date < today())
    return localizer.html('dailyLate');
  if (attempt?.over) return date === today() ? countdown(view) : localizer.html('dailyTitle');
  return localizer.html(date > today() ? 'dailyAhead' : 'dailyRules');
}

function action(view: BarView): TemplateResult | '' {
  const { localizer, attempt } = view;
  if (view.isPractice) {
    return html`<button part="button" @click=${view.returnToAttempt}>
      ${localizer.html(attempt?.over ? 'dailyResult' : 'dailyResume')}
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
  const label = localizer.text('dailyOpenCalendar', { streak });
  const button = action(view);
  return html`<div part="bar" class=${button ? 'crowded' : ''}>
    <div class="day">
      <time part="date" datetime=${view.date}>
        <span class="long">${formatDate(view, view.date)}</span>
        <span class="short"
          >${formatDate(view, view.date, { day: 'numeric', month: 'short' })}</span
        >
      </time>
      <p part="status">${status(view)}</p>
    </div>
    ${button}
    <button
      class=${streak ? 'lit' : ''}
      part="button streak"
      lang=${localizer.langOf('dailyOpenCalendar')}
      title=${label}
      aria-label=${label}
      aria-haspopup="dialog"
      @click=${view.showCalendar}
    >
      ${icon('flame')}<span translate="no">${view.isReady ? localizer.grouped(streak) : '–'}</span>
    </button>
  </div>`;
}
