// The data and helpers that the templates of the bar, the result and the calendar share.

import { html, type TemplateResult } from 'lit';
import type { PlayedGame } from '../../history/index.js';
import type { Faces } from '../../shared/text/faces.js';
import type { Localizer } from '../../shared/text/localizer.js';
import { langOf } from '../../shared/text/translations.js';
import { minutesToNextDeal, type Days } from './days.js';
import type { DailyKey } from './messages.js';

export interface DailyView {
  readonly localizer: Localizer<DailyKey>;
  /** The languages for `Intl`, the page's first. */
  readonly locales: string[];
  /** The day on show. */
  readonly date: string;
  readonly days: Days;
  readonly attempt?: PlayedGame;
  readonly streak: number;
  readonly target?: number;
  readonly faces?: Faces;
  openDay(date: string): void;
}

export function localesOf(element: Element): string[] {
  try {
    return Intl.getCanonicalLocales([langOf(element), 'en']);
  } catch {
    return ['en'];
  }
}

export function countdown({ localizer, locales, days }: DailyView): TemplateResult {
  const minutes = minutesToNextDeal(days);
  const time = Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => count.toLocaleString(locales, { style: 'unit', unit }))
    .join(' ');
  return localizer.html('dailyNextDeal', { time });
}

export function figures({ localizer }: DailyView, values: [DailyKey, string][]): TemplateResult {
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

export function tileName({ faces, localizer }: DailyView, tile: number): string {
  const face = faces?.[tile];
  return (typeof face === 'object' ? face?.alt : face) || localizer.plain(tile);
}
