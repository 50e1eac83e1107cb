import { toRecord, type Game, type Setup } from '../../../../../core/src/index.js';
import {
  checksumIn,
  formatJournal,
  journalLetterOf,
  replayJournal,
} from '../../../shared/journal.js';
import { keyOf } from '../../../shared/save-keys.js';
import type { Change } from '../state/change.js';
import type { LastGame, SlotGame } from '../state/game-slot.js';
import type { Warn } from '../../../shared/warn.js';
import { formatLastGame, parseGame, parseLastGame, isScore } from './format.js';
import type { SaveStorage, Write } from './storage.js';

const ENTRIES = ['game', 'journal', 'ended', 'last', 'best'] as const;
type EntryName = (typeof ENTRIES)[number];

const MAX_JOURNAL_STEPS = 200;

const scoreIn = (text?: string | null): number => (text && isScore(text) ? Number(text) : 0);

/** What others have changed in a save. A field is there only if it changed, and `null` if it is gone. */
export interface News {
  current?: SlotGame | null;
  last?: LastGame | null;
}

/**
 * One save's entries in storage. It parses and writes only what changed. Storage errors are thrown.
 */
export class SaveFile {
  /** What storage held when this file last read or wrote it. */
  readonly #texts: Record<EntryName, string> = {
    game: '',
    journal: '',
    ended: '',
    last: '',
    best: '',
  };

  /** Whether `read` has ever succeeded. */
  hasRead = false;

  readonly #storage: SaveStorage;
  readonly #name: string;
  readonly #setup: Partial<Setup>;
  readonly #warn: Warn;
  /** The `game` entry as parsed, so that a change of the journal does not replay the whole game. */
  #parsedRecord?: Game;
  /** The steps that this file last wrote, and the game they lead to while storage has them. */
  #steps = '';
  #journalEnd?: Game;
  #ownJournal?: string;
  /** The newest record that someone else wrote. */
  #othersRecord = '';
  /** Entries that must be copied aside before they are written over. */
  readonly #unopened = new Set<EntryName>();

  constructor(storage: SaveStorage, name: string, setup: Partial<Setup>, warn: Warn) {
    this.#storage = storage;
    this.#name = name;
    this.#setup = setup;
    this.#warn = warn;
  }

  /** The stored best score, or 0 for none or a damaged one. */
  get best(): number {
    return scoreIn(this.#texts.best);
  }

  /** Takes in what others have written. */
  read(): News | undefined {
    const news: News = {};
    const texts = this.#texts;
    const stored = ENTRIES.map((entry) => this.#get(entry));
    const changed = ENTRIES.filter((entry, at) => stored[at] !== texts[entry]);
    ENTRIES.forEach((entry, at) => (texts[entry] = stored[at]));

    for (const entry of changed) this.#unopened.delete(entry);
    if (changed.includes('game')) {
      this.#othersRecord = texts.game;
      this.#parsedRecord = parseGame(texts.game, this.#setup);
    }
    if (changed.includes('journal')) this.#ownJournal = undefined;
    if (changed.some((entry) => entry !== 'last' && entry !== 'best')) {
      news.current = texts.game ? this.#openGame() : null;
      this.#journalEnd = undefined;
    }
    if (changed.includes('last')) {
      news.last = parseLastGame(texts.last, this.#setup) ?? null;
      if (texts.last && !news.last) this.#markUnreadable('last');
    }
    if (!isScore(texts.best)) this.#unopened.add('best');
    this.hasRead = true;
    return changed.length ? news : undefined;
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

  /** The higher score in another tab's write of the best score. It is 0 once that has been deleted. */
  bestIn({ key, oldValue, newValue }: Write): number {
    if (key !== keyOf('best', this.#name) || !newValue || !this.best) return 0;
    return Math.max(scoreIn(oldValue), scoreIn(newValue));
  }

  /** Marks the stored game to be copied to a backup key before the next write. */
  preserveGame(): void {
    this.#unopened.add('game').add('journal');
  }

  /** Saves a game. A single move or undo from the stored game only adds a letter to the journal. */
  writeGame({ game, isEnded }: SlotGame, change?: Change): void {
    const isStep = change?.paths && change.before === this.#journalEnd;
    this.#journalEnd = undefined;
    // Back up an unreadable journal first, since a new record would make it useless.
    this.#setAside('journal');

    if (isStep && this.#steps.length < MAX_JOURNAL_STEPS) {
      this.#steps += journalLetterOf(change.direction);
    } else {
      this.#steps = '';
      this.#write('game', toRecord(game));
      this.#parsedRecord = game;
    }
    const record = this.#texts.game;
    this.#ownJournal = formatJournal(record, this.#steps);
    this.#write('journal', this.#ownJournal);
    this.#write('ended', isEnded ? checksumIn(record) : '');
    this.#journalEnd = game;
  }

  writeLast(last?: LastGame): void {
    this.#write('last', last ? formatLastGame(last) : '');
  }

  writeBest(best: number): void {
    if (best > this.best) this.#write('best', `${best}`);
  }

  #openGame(): SlotGame | undefined {
    const { game: record, journal, ended } = this.#texts;
    const recorded = this.#parsedRecord;
    const game = recorded && journal ? replayJournal(journal, record, recorded) : recorded;
    if (!game) this.#markUnreadable('game', 'journal');
    // With a damaged journal, fall back on the record alone, but never in place of a game on
    // screen.
    const opened = this.hasRead ? game : (game ?? recorded);
    return opened && { game: opened, isEnded: opened === recorded && ended === checksumIn(record) };
  }

  #markUnreadable(...entries: EntryName[]): void {
    this.#warn('found a save that it cannot read, and will keep a copy');
    for (const entry of entries) this.#unopened.add(entry);
  }

  /** Copies an entry that could not be opened to the first free backup key, `ENTRY-kept-N`. */
  #setAside(entry: EntryName): void {
    if (!this.#unopened.has(entry)) return;
    const text = this.#texts[entry];
    let copy = 1;
    while (![text, ''].includes(this.#get(`${entry}-kept-${copy}`))) copy++;
    if (text) this.#storage.setItem(keyOf(`${entry}-kept-${copy}`, this.#name), text);
    this.#unopened.delete(entry);
  }

  #get(entry: string): string {
    return this.#storage.getItem(keyOf(entry, this.#name)) ?? '';
  }

  /** Skips unchanged text, since every write makes the page's other games read storage again. */
  #write(entry: EntryName, text: string): void {
    this.#setAside(entry);
    if (text === this.#texts[entry]) return;
    const key = keyOf(entry, this.#name);
    if (text) this.#storage.setItem(key, text);
    else this.#storage.removeItem(key);
    this.#texts[entry] = text;
  }
}
