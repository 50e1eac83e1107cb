import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { ancestorsOf } from '../host/ancestors.js';
import type { Warn } from '../warn.js';
import { acceptedEntries } from './entries.js';
import { ENGLISH } from './messages.js';

export type Values = Readonly<Record<string, string | number>>;

/** One translation serves both elements, so each takes the other's keys too. */
const isMessage = (key: string, text: unknown): boolean =>
  (Object.hasOwn(ENGLISH, key) || key.startsWith('hint')) && typeof text === 'string';

/** Writes numbers as `lang` does. An unknown or malformed language gets English ones. */
function numberFormatter(lang: string, useGrouping?: false): (value: number) => string {
  try {
    return new Intl.NumberFormat([lang.trim().replaceAll('_', '-'), 'en'], { useGrouping }).format;
  } catch {
    return numberFormatter('en', useGrouping);
  }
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
    this.#isEnglishPage = /^en\b/i.test(lang);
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

  /** The `lang` for a message. One that nobody translated is English, whatever the page is. */
  langOf(key: Key): 'en' | typeof nothing {
    return this.#isEnglishPage || key in this.#given ? nothing : 'en';
  }

  /** A message, marked with its language and direction if those are not the page's. */
  html(key: Key, values?: Values): TemplateResult {
    // A page translator swaps text nodes, so the whole content is set and not one node's text.
    return html`<span
      lang=${this.langOf(key)}
      dir=${key in this.#given ? nothing : 'ltr'}
      .textContent=${this.text(key, values)}
    ></span>`;
  }
}

/** Keeps a `Localizer` for an element's messages, and for the `lang` that the element inherits. */
export class LocalizeController<Key extends string> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Node;
  readonly #english: Record<Key, string>;
  readonly #warn: Warn;
  #observer?: MutationObserver;
  #messages: Record<string, string> = {};
  #lang = '';
  #localizer?: Localizer<Key>;

  constructor(host: ReactiveControllerHost & Node, english: Record<Key, string>, warn: Warn) {
    this.#host = host;
    this.#english = english;
    this.#warn = warn;
    host.addController(this);
  }

  get localizer(): Localizer<Key> {
    return (this.#localizer ??= new Localizer(this.#english, this.#messages, this.#lang));
  }

  /** Takes an element's own messages, over those of another element that has checked them already. */
  setMessages(own: unknown, inherited?: unknown): void {
    const check = (given: unknown, warn: Warn): Record<string, string> =>
      acceptedEntries('messages', given, 'texts by known key', isMessage, warn);
    this.#messages = { ...check(inherited, () => undefined), ...check(own, this.#warn) };
    this.#localizer = undefined;
  }

  hostConnected(): void {
    const ancestors = ancestorsOf(this.#host);
    // Made this late because a server that renders the page has no observers.
    this.#observer ??= new MutationObserver(() => this.hostConnected());
    for (const node of ancestors) this.#observer.observe(node, { attributeFilter: ['lang'] });
    const nearest = ancestors.find((node) => node.hasAttribute?.('lang'));
    this.#lang = nearest?.getAttribute?.('lang') ?? '';
    this.#localizer = undefined;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
