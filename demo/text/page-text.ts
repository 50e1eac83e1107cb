import english, { type Texts } from './en.js';
import type { LanguageCode, Translation } from './languages.js';

const listeners: (() => void)[] = [];
let language: LanguageCode = 'en';
let texts: Texts = english.texts;

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language, options);
}

export function translate(key: keyof Texts, values: Record<string, number | Date> = {}): string {
  return texts[key].replace(/{(\w+)}/g, (_, name: string) => {
    const value = values[name];
    return value instanceof Date
      ? value.toLocaleDateString(language, { day: 'numeric', month: 'long' })
      : formatNumber(value);
  });
}

/** Calls `listener` now and whenever the language changes. */
export function subscribeToLanguage(listener: () => void): void {
  listeners.push(listener);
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
