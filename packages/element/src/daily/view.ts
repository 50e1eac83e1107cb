// What the templates of the bar, the result and the calendar are given and share.

import { html, type TemplateResult } from 'lit';
import type { PlayedGame } from '../history/index.js';
import { ancestorsOf } from '../host/ancestors.js';
import type { Localizer } from '../text/localizer.js';
import { tidyLang } from '../text/translations.js';
import { minutesToNextDeal, type Days } from './days.js';
import type { DailyKey } from './messages.js';

export interface View {
  readonly localizer: Localizer<DailyKey>;
  /** The languages for `Intl`, the page's first. */
  readonly locales: string[];
  /** The day on show. */
  readonly date: string;
  readonly days: Days;
  readonly attempt?: PlayedGame;
  readonly streak: number;
  openDay(date: string): void;
}

export function localesOf(element: Element): string[] {
  const nearest = ancestorsOf(element).find((node) => node.hasAttribute?.('lang'));
  try {
    return Intl.getCanonicalLocales([tidyLang(nearest?.getAttribute?.('lang') ?? ''), 'en']);
  } catch {
    return ['en'];
  }
}

const ICONS = {
  flame: 'M10 2c1 4 6 6 6 10.5a6 5.5 0 0 1-12 0c0-2 1-3.5 2.5-4.5 0 1.5 1 2 1.5 2 0-3 0-6 2-8z',
  previous: 'm12 4-6 6 6 6',
  next: 'm8 4 6 6-6 6',
  close: 'm5 5 10 10M15 5 5 15',
  share: 'M10 12V3M6.5 6 10 2.5 13.5 6M4 11v6h12v-6',
  done: 'm4 10.5 4 4 8-9',
};

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg class=${name} viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** By default it gives the day, the month and any other year. */
export function formatDate(view: View, date: string, options?: Intl.DateTimeFormatOptions): string {
  const isThisYear = date.startsWith(`${new Date().getFullYear()}`);
  return new Date(date).toLocaleDateString(view.locales, {
    ...(options ?? { day: 'numeric', month: 'long', year: isThisYear ? undefined : 'numeric' }),
    calendar: 'gregory',
    timeZone: 'UTC',
  });
}

export function countdown({ localizer, locales, days }: View): TemplateResult {
  const minutes = minutesToNextDeal(days);
  const time = Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => count.toLocaleString(locales, { style: 'unit', unit }))
    .join(' ');
  return localizer.html('dailyNextDeal', { time });
}

export function figures({ localizer }: View, values: [DailyKey, string][]): TemplateResult {
  return html`<dl>
    ${values.map(
      ([key, value]) =>
        html`<div>
          <dt>${localizer.html(key)}</dt>
          <dd translate="no">${value}</dd>
        </div>`,
    )}
  </dl>`;
}
