import type { Warn } from '../warn.js';
import { acceptedEntries } from './entries.js';
import type { FaceSet } from './faces.js';
import { ENGLISH, type Messages } from './messages.js';

type Values = Readonly<Record<string, string | number>>;

// A locale also holds the texts of <tm-hint>, which are not the game's to check.
const isMessage = (key: string, text: unknown): boolean =>
  (key in ENGLISH || key.startsWith('hint')) && typeof text === 'string';

function numberFormat(lang: string, useGrouping?: false): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat([lang.trim().replaceAll('_', '-'), 'en'], { useGrouping });
  } catch {
    return numberFormat('en', useGrouping);
  }
}

/** Puts messages, numbers and tiles into the player's words. */
export class Wording {
  readonly faces: FaceSet;
  /** A number as a score shows it, with its digits grouped. */
  readonly grouped: (value: number) => string;
  /** A number as a tile shows it. */
  readonly plain: (value: number) => string;
  readonly #messages: Messages;

  constructor(messages: unknown, faces: FaceSet, lang: string, warn: Warn) {
    const given = acceptedEntries('messages', messages, 'texts by known key', isMessage, warn);
    this.#messages = { ...ENGLISH, ...given };
    this.faces = faces;
    this.grouped = numberFormat(lang).format;
    this.plain = numberFormat(lang, false).format;
  }

  say(key: keyof Messages, values?: Values): string {
    const message = this.#messages[key];
    if (!values) return message;
    return message.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder;
      return typeof value === 'number' ? this.plain(value) : value;
    });
  }

  /** A cell's content in full, as it is spoken. */
  nameOf(value: number): string {
    return value ? this.faces.nameOf(value) || this.plain(value) : this.say('empty');
  }
}
