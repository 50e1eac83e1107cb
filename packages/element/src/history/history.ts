import type { Setup } from '../../../core/src/index.js';
import type { TileMergeGame } from '../elements/game/index.js';
import { readBackup, writeBackup, type ImportResult } from './backup.js';
import { DEFAULT_SERIES, parseSeed, today } from '../shared/dates.js';
import { idOf, shownLineOf } from './stored-game.js';
import { playedGameOf, type PlayedGame } from './played-game.js';
import { Recorder } from './recorder.js';
import { resume } from './resume.js';
import { GameStore } from './store.js';
import { totalsOf, type Totals } from './totals.js';

export interface KeepOptions {
  /** Lets the history put a game on the board, on a new device or after an import, and raise Best. */
  readonly resume?: boolean;
}

/** An element whose games are being kept. */
export interface KeptGame {
  /** The play clock of the game on the board, in milliseconds. A game begun without one has none. */
  readonly time: number | undefined;
  /** What the clock showed at the winning move. */
  readonly winTime: number | undefined;
  /** Stops the clock, as while a dialog covers the game. */
  paused: boolean;
  /** Stops keeping the element's games. */
  stop(): void;
}

/**
 * The player's games. Fires `change` when they, `isReady` or `isFailing` change, and `import` when
 * this page has imported a file.
 */
export class GameHistory extends EventTarget {
  readonly #store: GameStore;
  readonly #kept = new Map<TileMergeGame, { recorder: Recorder; handle: KeptGame }>();
  readonly #connection = new AbortController();
  /** The ids of games that an import has changed, until they have been put on a board. */
  readonly #imported = new Set<string>();
  readonly #lists = new Map<number | undefined, readonly PlayedGame[]>();
  #isChangeDue = false;

  /** Pages share one, from `openHistory()`. With `storage: false` it lasts only for the visit. */
  constructor({ storage = true } = {}) {
    super();
    this.#store = new GameStore(storage, () => this.#onChange());
    if (!storage) return;
    const { signal } = this.#connection;
    const leave = (): void => {
      for (const { recorder } of this.#kept.values()) recorder.flushWithClock();
      this.#store.leave();
      void this.#store.sync();
    };
    document.addEventListener('visibilitychange', leave, { signal });
    addEventListener('pagehide', leave, { signal });
  }

  /** Resolves when the stored games have been read, or could not be. It never rejects. */
  get ready(): Promise<void> {
    return this.#store.ready;
  }

  get isReady(): boolean {
    return this.#store.isReady;
  }

  /** Whether storage is full or blocked. Everything then works from memory, an export too. */
  get isFailing(): boolean {
    return this.#store.isFailing;
  }

  /** Keeps the games that the player moves in on an element, from the one on its board now. */
  keep(element: TileMergeGame, options: KeepOptions = {}): KeptGame {
    if (!element?.game) throw new TypeError('keep() needs a <tile-merge-game> that is defined');
    const known = this.#kept.get(element);
    if (known) return known.handle;

    const connection = new AbortController();
    const { signal } = connection;
    const recorder = new Recorder(element, this.#store, signal);
    if (options.resume) {
      const offer = (): void => {
        if (this.isReady && !signal.aborted) resume(element, this.#flushed(), this.#imported);
      };
      void this.ready.then(offer);
      this.addEventListener('import', offer, { signal });
      element.addEventListener('game-settings-change', offer, { signal });
      // A guest's game may have had the board at the import.
      element.addEventListener('game-change', ({ detail }) => detail.cause === 'load' && offer(), {
        signal,
      });
    }
    const handle: KeptGame = {
      get time() {
        return recorder.time;
      },
      get winTime() {
        return recorder.winTime;
      },
      get paused() {
        return recorder.clock.paused;
      },
      set paused(isPaused) {
        recorder.clock.paused = isPaused;
      },
      stop: () => {
        if (signal.aborted) return;
        recorder.flushWithClock();
        connection.abort();
        this.#kept.delete(element);
      },
    };
    this.#kept.set(element, { recorder, handle });
    return handle;
  }

  /** The games of one size or of all, the last played first. */
  games(size?: number): readonly PlayedGame[] {
    const { entries } = this.#flushed();
    const list =
      this.#lists.get(size) ??
      [...entries.values()]
        .filter(({ setup }) => size === undefined || setup.size === size)
        .map(playedGameOf)
        .sort((a, b) => b.played - a.played || (a.id < b.id ? -1 : 1));
    this.#lists.set(size, list);
    return list;
  }

  /** The attempts at the daily games of a series, by date. */
  days(series = DEFAULT_SERIES): Map<string, PlayedGame> {
    const days = new Map<string, PlayedGame>();
    for (const entry of this.#flushed().entries.values()) {
      const game = entry.day && playedGameOf(entry);
      if (game?.day?.series === series) days.set(game.day.date, game);
    }
    return days;
  }

  find(setup: Setup): PlayedGame | undefined {
    const entry = this.#flushed().entries.get(idOf(setup));
    return entry && playedGameOf(entry);
  }

  /** No undo lowers these: they count the most that each game reached. */
  totals(size: number): Totals {
    return totalsOf(this.#flushed(), size);
  }

  /** Whether advice on this deal would help with a daily attempt that is begun, or still to come. */
  isAttemptOpen(setup: Setup, series = DEFAULT_SERIES): boolean {
    const attempt = this.find(setup);
    if (attempt?.day) return !attempt.over;
    const day = parseSeed(setup.seed);
    return day?.series === series && (!this.isReady || day.date >= today());
  }

  /** Every game as a JSON file. `settings` are the page's own, and come back from `import`. */
  async export(settings: Readonly<Record<string, string>> = {}): Promise<Blob> {
    await this.ready;
    for (const { recorder } of this.#kept.values()) recorder.flushWithClock();
    // Storage that could not be read at first may have come back.
    if (this.isFailing) await this.#store.sync();
    return writeBackup(this.#store, settings);
  }

  /** Merges a backup's games with these. A file that is refused changes nothing. */
  async import(file: Blob): Promise<ImportResult> {
    const [backup] = await Promise.all([readBackup(file), this.ready]);
    if (!backup.ok) return backup;
    const store = this.#flushed();
    const recordOf = (id: string): string | undefined => {
      const entry = store.entries.get(id);
      return entry && shownLineOf(entry)?.record;
    };
    const before = [...backup.games.entries.keys()].map((id) => ({ id, record: recordOf(id) }));
    store.add(backup.games);
    for (const { id, record } of before) if (recordOf(id) !== record) this.#imported.add(id);
    this.dispatchEvent(new Event('import'));
    await store.sync();
    return { ok: true, settings: backup.settings };
  }

  /** Resolves when every move so far has been stored, or has failed to be: see `isFailing`. */
  async save(): Promise<void> {
    await this.ready;
    await this.#flushed().sync();
  }

  /** Stores what is left, and lets go of its elements and of the database. */
  async close(): Promise<void> {
    for (const { handle } of this.#kept.values()) handle.stop();
    this.#connection.abort();
    await this.#store.close();
  }

  /** The store, with the moves that were waiting. */
  #flushed(): GameStore {
    for (const { recorder } of this.#kept.values()) recorder.flush();
    return this.#store;
  }

  #onChange(): void {
    this.#lists.clear();
    if (this.#isChangeDue) return;
    this.#isChangeDue = true;
    // Reading can change the history, and a listener must not run in the middle of that.
    queueMicrotask(() => {
      this.#isChangeDue = false;
      this.dispatchEvent(new Event('change'));
    });
  }
}

let shared: GameHistory | undefined;

/** This site's history. It is there at once, and loads in the background. */
export const openHistory = (): GameHistory => (shared ??= new GameHistory());
