import english, { type Texts } from './en.js';
import type { LanguageCode, Words } from './languages.js';

const followers: (() => void)[] = [];
let language: LanguageCode = 'en';
let texts: Texts = english.texts;

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language, options);
}

export function say(key: keyof Texts, values: Record<string, number | Date> = {}): string {
  return texts[key].replace(/{(\w+)}/g, (_, name: string) => {
    const value = values[name];
    return value instanceof Date
      ? value.toLocaleDateString(language, { day: 'numeric', month: 'long' })
      : formatNumber(value);
  });
}

/** Calls `follower` now and whenever the language changes. */
export function followLanguage(follower: () => void): void {
  followers.push(follower);
  follower();
}

export function showLanguage(code: LanguageCode, words: Words): void {
  language = code;
  texts = words.texts;
  document.documentElement.lang = code;
  document.documentElement.dir = code === 'ar' ? 'rtl' : 'ltr';
  for (const follower of followers) follower();
}

/** Fills in each element that names a text in `data-text`, or its label in `data-label`. */
export function fillInTexts(): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-text], [data-label]')) {
    const { text, label } = element.dataset as Partial<Record<string, keyof Texts>>;
    if (text) element.textContent = say(text);
    if (label) element.setAttribute('aria-label', say(label));
  }
}
