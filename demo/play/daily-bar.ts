import { html, nothing, render, type TemplateResult } from 'lit';
import { minutesToNextDay, today } from '../data/dates.js';
import { isPractice, isUnfinished, readDay, readDays, streaksOf, type Day } from '../data/days.js';
import { byId } from '../page/by-id.js';
import { onOtherTabWrite } from '../page/storage.js';
import {
  formatDate,
  formatMinutes,
  formatNumber,
  subscribeToLanguage,
  translate,
} from '../text/page-text.js';
import { returnToGame } from './dialogs.js';
import { icon } from './icons.js';
import type { Modes } from './modes.js';

/** The clock is read again and again: a timer for midnight would miss sleep and changes of zone. */
const CLOCK_CHECK_MS = 5000;

export function nextDealText(): string {
  return translate('nextDeal', { time: formatMinutes(minutesToNextDay()) });
}

function status(date: string, day: Day | undefined, practice: boolean): TemplateResult | string {
  if (day && practice) {
    const text = translate(isUnfinished(day) ? 'attemptSoFar' : 'yourResult', { score: day.score });
    return html`<b class="badge">${translate('practice')}</b> ${text}`;
  }
  const isLate = day ? day.late : date < today();
  if (isLate) return translate('dailyLate');
  if (!day || isUnfinished(day)) return translate('dailyRules');
  return date < today() ? translate('yourResult', { score: day.score }) : nextDealText();
}

function action(modes: Modes, canResume: boolean): TemplateResult | typeof nothing {
  if (canResume) {
    const resume = (): void => {
      modes.resumeAttempt();
      returnToGame(modes.game);
    };
    return html`<button class="button primary" @click=${resume}>
      ${translate('resumeAttempt')}
    </button>`;
  }
  if (modes.date && modes.date >= today()) return nothing;
  return html`<button class="button primary" @click=${() => modes.openDaily(today())}>
    ${translate('playToday')}
  </button>`;
}

/** Names the day and its state above the daily game. On a laptop it also invites to today's. */
export function setUpDailyBar(modes: Modes, openCalendar: () => void): void {
  const { game } = modes;
  let lastToday = today();

  function draw(): void {
    const date = modes.date ?? today();
    const day = readDay(date);
    const practice = !game.guest && isPractice(game.game);
    const streak = streaksOf(readDays()).current;
    const bar = html`
      <div class="daily-text">
        <p class="label">${translate('dailyTitle')}</p>
        <h2 id="daily-date">${formatDate(date)}</h2>
        <p id="daily-status">${status(date, day, practice)}</p>
      </div>
      ${action(modes, practice && isUnfinished(day))}
      <button
        id="streak"
        class="button ${streak ? 'lit' : ''}"
        aria-haspopup="dialog"
        aria-label=${translate('openCalendar', { streak })}
        @click=${openCalendar}
      >
        ${icon('flame')}<span>${translate('streak')}</span> <b>${formatNumber(streak)}</b>
      </button>
    `;
    render(bar, byId('daily-bar', HTMLElement));
  }

  function checkClock(): void {
    if (today() !== lastToday) modes.replaceMissedDay(lastToday);
    lastToday = today();
    draw();
  }

  game.addEventListener('game-change', ({ detail }) => {
    const isMidGame = detail.cause === 'move' && game.game.moves > 1 && game.phase !== 'over';
    if (!isMidGame) draw();
  });
  modes.addEventListener('change', draw);
  setInterval(checkClock, CLOCK_CHECK_MS);
  document.addEventListener('visibilitychange', checkClock);
  addEventListener('focus', checkClock);
  onOtherTabWrite(draw);
  subscribeToLanguage(draw);
  byId('history-dialog', HTMLElement).addEventListener('close', draw);
}
