import { html, nothing, type TemplateResult } from 'lit';

export type Values = Readonly<Record<string, string | number>>;

/** An unknown or malformed language gets English numbers. */
function intlFormatter(lang: string, useGrouping?: false): (value: number) => string {
  try {
    return new Intl.NumberFormat([lang, 'en'], { useGrouping }).format;
  } catch {
    return intlFormatter('en', useGrouping);
  }
}

/** Writes numbers as `lang` does. Many elements write none, so the format is made when first used. */
function numberFormatter(lang: string, useGrouping?: false): (value: number) => string {
  let format: ((value: number) => string) | undefined;
  return (value) => (format ??= intlFormatter(lang || 'en', useGrouping))(value);
}

/** Puts messages and numbers into the player's language. It never changes: a new one replaces it. */
export class Localizer<Key extends string> {
  /** A number as a score shows it, with its digits grouped. */
  readonly grouped: (value: number) => string;
  /** A number as a tile shows it. */
  readonly plain: (value: number) => string;

  readonly #english: Readonly<Record<Key, string>>;
  readonly #given: Readonly<Partial<Record<string, string>>>;
  readonly #isEnglishPage: boolean;

  constructor(english: Record<Key, string>, given: Record<string, string>, lang: string) {
    this.#english = english;
    this.#given = given;
    this.#isEnglishPage = /^en\b/.test(lang);
    this.grouped = numberFormatter(lang);
    this.plain = numberFormatter(lang, false);
  }

  /** A message with values in its `{name}` placeholders. Other placeholders stay as they are. */
  text(key: Key, values: Values = {}): string {
    return (this.#given[key] ?? this.#english[key]).replace(/\{(\w+)\}/g, (mark, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : mark;
      return typeof value === 'number' ? this.plain(value) : value;
    });
  }

  /** Whether a translation or the page has given this message. */
  has(key: Key): boolean {
    return key in this.#given;
  }

  /** The `lang` for a message. One that nobody translated is English, whatever the page is. */
  langOf(key: Key): 'en' | typeof nothing {
    return this.#isEnglishPage || this.has(key) ? nothing : 'en';
  }

  /** A message, marked with its language and direction if those are not the page's. */
  html(key: Key, values?: Values): TemplateResult {
    // Page translators replace text nodes, which would break Lit's binding, so set the whole
    // content.
    return html`<span
      lang=${this.langOf(key)}
      dir=${this.has(key) ? nothing : 'ltr'}
      .textContent=${this.text(key, values)}
    ></span>`;
  }
}
