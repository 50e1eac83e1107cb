import english, { type Texts } from './en.js';
import type { LanguageCode, Translation } from './languages.js';

const listeners = new Set<() => void>();
let language: LanguageCode = 'en';
let texts: Texts = english.texts;

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language, options);
}

/** A tile is written as on the board: 2048, not 2,048. */
export function formatTile(value: number): string {
  return formatNumber(value, { useGrouping: false });
}

export function formatSize(size: number): string {
  return `${formatNumber(size)}×${formatNumber(size)}`;
}

/** Formats a date such as 2027-01-31. By default it gives the day, the month and any other year. */
export function formatDate(date: string, options?: Intl.DateTimeFormatOptions): string {
  const isThisYear = date.startsWith(`${new Date().getFullYear()}`);
  return new Date(date).toLocaleDateString(language, {
    ...(options ?? { day: 'numeric', month: 'long', year: isThisYear ? undefined : 'numeric' }),
    calendar: 'gregory',
    timeZone: 'UTC',
  });
}

export function formatMinutes(total: number): string {
  const parts = { hour: Math.floor(total / 60), minute: total % 60 };
  return Object.entries(parts)
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => formatNumber(count, { style: 'unit', unit }))
    .join(' ');
}

export function translate(key: keyof Texts, values: Record<string, number | string> = {}): string {
  return texts[key].replace(/{(\w+)}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}

/** Calls `listener` now and whenever the language changes, until `signal` aborts. */
export function subscribeToLanguage(listener: () => void, signal?: AbortSignal): void {
  listeners.add(listener);
  signal?.addEventListener('abort', () => listeners.delete(listener));
  listener();
}

export function setLanguage(code: LanguageCode, translation: Translation): void {
  language = code;
  texts = translation.texts;
  document.documentElement.lang = code;
  document.documentElement.dir = code === 'ar' ? 'rtl' : 'ltr';
  for (const listener of listeners) listener();
}

/** Fills in each element that names a text in `data-text`, or its label in `data-label`. */
export function fillInTexts(): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-text], [data-label]')) {
    const { text, label } = element.dataset as Partial<Record<string, keyof Texts>>;
    if (text) element.textContent = translate(text);
    if (label) element.setAttribute('aria-label', translate(label));
  }
}
