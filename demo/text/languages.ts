import type { Messages } from 'tile-merge-game';
import type { Texts } from './en.js';

/** What the page and the game say in one language, in place of English. */
export interface Translation {
  readonly texts: Partial<Texts>;
  readonly messages: Partial<Messages>;
}

interface Language {
  readonly name: string;
  readonly load: () => Promise<{ default: Translation }>;
}

export type LanguageCode = 'en' | 'de' | 'es' | 'fr' | 'pt' | 'ar' | 'ja' | 'zh';

export const LANGUAGES: Readonly<Record<LanguageCode, Language>> = {
  en: { name: 'English', load: async () => ({ default: { texts: {}, messages: {} } }) },
  de: { name: 'Deutsch', load: () => import('./de.js') },
  es: { name: 'Español', load: () => import('./es.js') },
  fr: { name: 'Français', load: () => import('./fr.js') },
  pt: { name: 'Português', load: () => import('./pt.js') },
  ar: { name: 'العربية', load: () => import('./ar.js') },
  ja: { name: '日本語', load: () => import('./ja.js') },
  zh: { name: '简体中文', load: () => import('./zh.js') },
};

/** The first of the browser's languages that the page has. */
export function preferredLanguage(browserLanguages: readonly string[]): LanguageCode {
  const codes = browserLanguages.map((tag) => tag.split('-')[0]);
  return codes.find((code): code is LanguageCode => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}
