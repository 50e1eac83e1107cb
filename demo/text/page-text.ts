import { formatDate } from 'tile-merge-game/page';
import firstEnglish, { type TextKey, type Texts } from './en.js';
import type { LanguageCode } from './languages.js';

let language: LanguageCode = 'en';
let texts: Partial<Texts> = {};

export function setLanguage(code: LanguageCode, translated: Partial<Texts>): void {
  language = code;
  texts = translated;
}

export const isRightToLeft = (): boolean => language === 'ar';

/** Makes a `translate` for the texts whose English it is given. */
export function translatorOf<Key extends TextKey>(english: Record<Key, string>) {
  return (key: Key, values: Record<string, number | string> = {}): string =>
    (texts[key] ?? english[key]).replace(/{(\w+)}/g, (_, name: string) => {
      const value = values[name];
      return typeof value === 'number' ? formatNumber(value) : value;
    });
}

export const translate = translatorOf(firstEnglish);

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

/** A time in milliseconds as a clock shows it: 4:05, or 1:04:05. */
export function formatTime(time: number): string {
  const total = Math.floor(time / 1000);
  const parts = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return (parts[0] ? parts : parts.slice(1))
    .map((part, at) => formatNumber(part, { minimumIntegerDigits: at ? 2 : 1 }))
    .join(':');
}

export const formatDay = (date: string): string => formatDate(date, language, 'short');
