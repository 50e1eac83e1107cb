import { invalidValue } from '../../../../core/src/internal.js';
import type { Locale } from '../../locale.js';
import { ancestorsOf } from '../ancestors.js';

interface Registry {
  /** By language, in lower case. */
  readonly texts: Map<string, Partial<Locale>>;
  readonly listeners: Set<() => void>;
}

// Each script has its own copy of this module, so they share state on the document, under this key.
const SHARED = Symbol.for('tile-merge.translations.1');
const holder = (globalThis.document ?? {}) as { [SHARED]?: Registry };
const registry = (): Registry => (holder[SHARED] ??= { texts: new Map(), listeners: new Set() });

/** A language as `Intl` takes it. Servers often write `de_DE`. */
const tidyLang = (lang: string): string => lang.trim().toLowerCase().replaceAll('_', '-');

/** A node's own or inherited language, after `tidyLang`, or '' if the page names none. */
export function langOf(node: Node): string {
  const nearest = ancestorsOf(node).find((each) => each.hasAttribute?.('lang'));
  return tidyLang(nearest?.getAttribute?.('lang') ?? '');
}

/**
 * Gives texts to every element whose `lang`, own or inherited, is this language or a variant of it.
 * They add to those that the language has already. An element's own `messages` still win.
 */
export function registerTranslation(lang: string, texts: Partial<Locale>): void {
  const name = typeof lang === 'string' && tidyLang(lang);
  if (!name) throw invalidValue('lang', 'a language, such as "de"', lang);
  if (Object(texts) !== texts) throw invalidValue('texts', 'an object', texts);
  const { texts: known, listeners } = registry();
  known.set(name, { ...known.get(name), ...texts });
  for (const listener of listeners) listener();
}

/** The translations for a language, from general to specific: `de`, then `de-at`. */
export function translationsOf(lang: string): (Partial<Locale> | undefined)[] {
  const parts = lang.split('-');
  return parts.map((_, last) => registry().texts.get(parts.slice(0, last + 1).join('-')));
}

/** Calls `listener` after each registration, until the result is called. */
export function watchTranslations(listener: () => void): () => void {
  const { listeners } = registry();
  listeners.add(listener);
  return () => listeners.delete(listener);
}
