import { toRecord, type Game, type Setup } from '../../../core/src/index.js';
import { endedCopyOf, isEnded, type LastGame } from '../state/game-slot.js';
import type { Warn } from '../warn.js';
import {
  checksumIn,
  formatJournal,
  formatLastGame,
  keyOf,
  parseGame,
  parseLastGame,
  parseScore,
  replayJournal,
} from './format.js';
import type { Store, Write } from './storage.js';

const ENTRIES = ['game', 'journal', 'ended', 'last', 'best'] as const;
type Entry = (typeof ENTRIES)[number];

const MAX_JOURNAL_STEPS = 200;

/** One setup's entries in a store. It parses and writes only what changed, and throws as the store does. */
export class SaveFile {
  // What the store held when this file last read or wrote it.
  game?: Game;
  last?: LastGame;
  best = 0;
  readonly #texts: Record<Entry, string> = { game: '', journal: '', ended: '', last: '', best: '' };

  /** Whether `read` has ever succeeded. */
  hasRead = false;

  readonly #store: Store;
  readonly #name: string;
  readonly #setup: Partial<Setup>;
  readonly #warn: Warn;
  /** The game of the `game` entry alone, without the journal's steps. */
  #recorded?: Game;
  /** The journal's steps, while the journal is the one that this file wrote. */
  #steps?: string;
  #ownJournal?: string;
  /** The newest record that someone else wrote. */
  #othersRecord = '';
  /** Entries that must be copied aside before they are written over. */
  readonly #unopened = new Set<Entry>();

  constructor(store: Store, name: string, setup: Partial<Setup>, warn: Warn) {
    this.#store = store;
    this.#name = name;
    this.#setup = setup;
    this.#warn = warn;
  }

  /** Takes in what others have written. Returns whether there was anything. */
  read(): boolean {
    const texts = this.#texts;
    const stored = ENTRIES.map((entry) => this.#get(entry));
    const changed = ENTRIES.filter((entry, at) => stored[at] !== texts[entry]);
    ENTRIES.forEach((entry, at) => (texts[entry] = stored[at]));

    for (const entry of changed) this.#unopened.delete(entry);
    if (changed.includes('game')) {
      this.#othersRecord = texts.game;
      this.#recorded = parseGame(texts.game, this.#setup);
    }
    if (changed.some((entry) => entry !== 'last' && entry !== 'best')) this.#openGame();
    if (changed.includes('last')) {
      this.last = parseLastGame(texts.last, this.#setup);
      if (texts.last && !this.last) this.#markUnreadable('last');
    }
    if (changed.includes('best')) {
      this.best = parseScore(texts.best) || 0;
      if (Number.isNaN(parseScore(texts.best))) this.#unopened.add('best');
    }
    this.hasRead = true;
    return changed.length > 0;
  }

  /** The game of another tab's write, if this file has since written over it. */
  findOverwritten({ key, newValue }: Write): Game | undefined {
    if (!newValue) return undefined;
    if (key === keyOf('game', this.#name)) this.#othersRecord = newValue;
    if (key !== keyOf('journal', this.#name) || this.#texts.journal !== this.#ownJournal)
      return undefined;
    const recorded = parseGame(this.#othersRecord, this.#setup);
    return recorded && replayJournal(newValue, this.#othersRecord, recorded);
  }

  /** Has the stored game copied aside before the next write. */
  preserveGame(): void {
    this.#unopened.add('game').add('journal');
  }

  /** `step` is the journal's letter for the way from the stored game to `game`, if it has one. */
  writeGame(game: Game, step?: string): void {
    if (game === this.game) return;
    const earlier = this.#steps;
    this.game = this.#steps = undefined;
    this.#setAside('game');
    this.#setAside('journal');

    let steps = '';
    if (step && earlier !== undefined && earlier.length < MAX_JOURNAL_STEPS) {
      steps = earlier + step;
    } else {
      this.#write('game', toRecord(game));
      this.#recorded = game;
    }
    const record = this.#texts.game;
    this.#ownJournal = formatJournal(record, steps);
    this.#write('journal', this.#ownJournal);
    this.#write('ended', isEnded(game) ? checksumIn(record) : '');
    this.#steps = steps;
    this.game = game;
  }

  writeLast(last?: LastGame): void {
    if (last === this.last) return;
    this.#setAside('last');
    this.#write('last', last ? formatLastGame(last) : '');
    this.last = last;
  }

  writeBest(best: number): void {
    if (best <= this.best) return;
    this.#setAside('best');
    this.#write('best', `${best}`);
    this.best = best;
  }

  #openGame(): void {
    const { game: record, journal, ended } = this.#texts;
    const recorded = this.#recorded;
    const game = recorded && journal ? replayJournal(journal, record, recorded) : recorded;
    if (record && !game) this.#markUnreadable('game', 'journal');
    // A record without its journal is better than nothing, but not than the game on screen.
    const opened = this.hasRead ? game : (game ?? recorded);
    const hasEnded = opened === recorded && ended === checksumIn(record);
    // A copy, since the game that this file wrote may be one that has been ended.
    this.game = opened && (hasEnded ? endedCopyOf(opened) : { ...opened });
    this.#steps = undefined;
  }

  #markUnreadable(...entries: Entry[]): void {
    this.#warn('found a save that it cannot read, and will keep a copy');
    for (const entry of entries) this.#unopened.add(entry);
  }

  /** Copies an entry that was not opened to the first free numbered key beside it. */
  #setAside(entry: Entry): void {
    if (!this.#unopened.has(entry)) return;
    const text = this.#texts[entry];
    let copy = 1;
    while (![text, ''].includes(this.#get(`${entry}-kept-${copy}`))) copy++;
    if (text) this.#store.setItem(keyOf(`${entry}-kept-${copy}`, this.#name), text);
    this.#unopened.delete(entry);
  }

  #get(entry: string): string {
    return this.#store.getItem(keyOf(entry, this.#name)) ?? '';
  }

  /** Every write wakes the page's other games, so a retry must not repeat one that worked. */
  #write(entry: Entry, text: string): void {
    if (text === this.#texts[entry]) return;
    const key = keyOf(entry, this.#name);
    if (text) this.#store.setItem(key, text);
    else this.#store.removeItem(key);
    this.#texts[entry] = text;
  }
}
