import type { Warn } from '../warn.js';
import { acceptedEntries } from './entries.js';
import type { FaceSet } from './faces.js';
import { fill, numberWriter, type Values } from './format.js';
import { ENGLISH, type Messages } from './messages.js';

// A locale also holds the texts of <tm-hint>, which are not the game's to check.
const isMessage = (key: string, text: unknown): boolean =>
  (key in ENGLISH || key.startsWith('hint')) && typeof text === 'string';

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
    this.grouped = numberWriter(lang);
    this.plain = numberWriter(lang, false);
  }

  say(key: keyof Messages, values?: Values): string {
    const message = this.#messages[key];
    return values ? fill(message, values, this.plain) : message;
  }

  /** A cell's content in full, as it is spoken. */
  nameOf(value: number): string {
    return value ? this.faces.nameOf(value) || this.plain(value) : this.say('empty');
  }
}
