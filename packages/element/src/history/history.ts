import type { Setup } from '../../../core/src/index.js';
import type { TileMergeGame } from '../elements/game/index.js';
import { DEFAULT_SERIES, parseSeed, today } from '../shared/dates.js';
import { identityFor, idOf } from '../shared/identity.js';
import type { IsErased } from '../shared/own-game.js';
import type { Activity } from './activity.js';
import { gamesByDate } from './attempts.js';
import { checkSettings, formatBackup, readBackup, type ImportResult } from './backup.js';
import { isSetup } from './checks.js';
import { Intake } from './intake.js';
import { KeptElement, type KeepOptions, type KeptGame } from './kept-element.js';
import { areAlike } from './merge.js';
import { attemptOf, playedGamesOf, type PlayedGame } from './played-game.js';
import { readerOf, signIn } from './readers.js';
import { offerFor } from './resume.js';
import { deleteFromSaves, deleteWholeSaves, erasedAmong, savedGames } from './saved-games.js';
import { StorageSync } from './storage-sync.js';
import { GameStore } from './store.js';
import { dealIdOf, NOTHING_CARRIED, type StoredGame } from './stored-game.js';
import { totalsOf, type Totals } from './totals.js';

export interface ImportOptions {
  /**
   * Leaves out games that were erased in this browser after they were last played. Use it for a
   * backup that your page imports by itself. A sync does not need it.
   */
  readonly keepErased?: boolean;
}

export interface ExportedChanges {
  /** The games that have changed or been removed. There is no file if none has. */
  readonly file?: Blob;
  /** Pass it to the next `exportChanges()`, once the server has accepted the file. */
  readonly cursor: string;
}

const fileOf = (text: string): Blob => new Blob([text], { type: 'application/json' });

const opened = new Map<string, GameHistory>();

/**
 * Every game that one reader (a user of the site) has played. Fires `change` when the games,
 * `isReady` or `isFailing` change, and `import` when this page has imported a file.
 */
export class GameHistory extends EventTarget {
  /** Resolves when the stored games have been read, or could not be. It never rejects. */
  readonly ready: Promise<void>;

  readonly #reader: string;
  readonly #store = new GameStore({
    onChange: () => this.#onChange(),
    onErased: (games, isAll) => this.#onErased(games, isAll),
  });
  readonly #storage?: StorageSync;
  readonly #intake: Intake;
  readonly #kept = new Map<TileMergeGame, KeptElement>();
  /** The ids of games that an import has changed, until they have been put on a board. */
  readonly #imported = new Set<string>();
  readonly #lists = new Map<number | undefined, readonly PlayedGame[]>();
  #copy?: GameHistory;
  #isReady = false;
  #isChangeDue = false;
  #isClosed = false;
  /** The end of the last import or erasure that was asked for. */
  #lastTurn: Promise<unknown> = Promise.resolve();

  /** In a page, use `openHistory()`. With `storage: false`, the history lives only in memory. */
  constructor({ storage = true, name = '' } = {}) {
    super();
    this.#reader = readerOf(name);
    let markReady = (): void => undefined;
    this.ready = new Promise((resolve) => (markReady = resolve));
    const onRead = (): void => {
      this.#isReady = true;
      this.#resumeAll();
      this.#onChange();
      markReady();
    };
    if (storage) {
      const onFailingChange = (): void => this.#onChange();
      const onLeaving = (): void => this.#flushWithClocks();
      this.#storage = new StorageSync(this.#reader, this.#store, {
        onRead,
        onFailingChange,
        onLeaving,
      });
      void this.#storage.sync();
    } else queueMicrotask(onRead);
    this.#intake = new Intake(this.#reader, this.#store, this.#storage);
  }

  get isReady(): boolean {
    return this.#isReady;
  }

  /** Whether storage is full, blocked or not answering. The history then works from memory. */
  get isFailing(): boolean {
    return this.#storage?.isFailing ?? false;
  }

  /**
   * Records the games that are played on an element, beginning with the one on its board. A named
   * history needs its name as the element's `storage-key`.
   */
  keep(element: TileMergeGame, options: KeepOptions = {}): KeptGame {
    if (this.#reader && element) signIn(this.#reader, element);
    return this.#keptElement(element).holdForPage(options);
  }

  /** @internal Like `keep`, for `<tm-daily>`. The page's `stop()` and `close()` do not end it. */
  hold(element: TileMergeGame): KeptGame {
    return this.#keptElement(element).hold();
  }

  /**
   * One game for each setup that was played, the most recent first. Pass `size` for one board size.
   */
  games(size?: number): readonly PlayedGame[] {
    this.#flush();
    const list =
      this.#lists.get(size) ??
      this.#select(({ setup }) => size === undefined || setup.size === Number(size)).sort(
        (a, b) => b.played - a.played || (a.id < b.id ? -1 : 1),
      );
    this.#lists.set(size, list);
    return list;
  }

  /** The attempts at the daily games of a series, by date. Each size has days of its own. */
  days(series = DEFAULT_SERIES, size?: number): Map<string, PlayedGame> {
    this.#flush();
    const byDate = gamesByDate(this.#store.games.values(), series, size);
    return new Map([...byDate].map(([date, games]) => [date, attemptOf(games)]));
  }

  find(setup: Setup): PlayedGame | undefined {
    if (!isSetup(setup)) throw new TypeError('find() needs a whole setup, such as game.setup');
    const id = dealIdOf({ setup });
    return this.#select((game) => game.setup.seed === setup.seed && dealIdOf(game) === id)[0];
  }

  /**
   * The totals of one board size. Each game counts by the most it reached, so an undo lowers none.
   */
  totals(size: number): Totals {
    this.#flush();
    return totalsOf(this.#store.games.values(), this.#store.carried, Number(size));
  }

  /** Whether this is a daily game that the player has yet to finish, which advice would spoil. */
  isAttemptOpen(setup: Setup, series = DEFAULT_SERIES): boolean {
    const day = parseSeed(setup.seed);
    const attempt = day && this.days(day.series, setup.size).get(day.date);
    if (attempt) return !attempt.over;
    return day?.series === series && (!this.isReady || day.date >= today());
  }

  /** Every game as a JSON file. `settings` are the page's own, and come back from `import`. */
  async export(settings: Readonly<Record<string, string>> = {}): Promise<Blob> {
    const checked = checkSettings(settings);
    await this.ready;
    this.#flushWithClocks();
    await this.save();
    // Edits are left out: they differ between devices, and an import makes its own.
    const games = [...this.#store.games.values()].map((game) => ({ ...game, edits: undefined }));
    return fileOf(formatBackup({ games, carried: this.#store.carried }, checked));
  }

  /** The games that have changed since the call that gave `cursor`. Without one, it gives them all. */
  async exportChanges(cursor = ''): Promise<ExportedChanges> {
    // A running clock is left out, or there would always be something to send.
    await this.save();
    const [epoch, revision = '-1'] = `${cursor}`.split(' ');
    const changes = this.#store.changesSince({ epoch, revision: Number(revision) });
    const isEmpty = areAlike(changes, { games: [], carried: NOTHING_CARRIED, removed: {} });
    const { position } = this.#store;
    return {
      file: isEmpty ? undefined : fileOf(formatBackup(changes)),
      cursor: `${position.epoch} ${position.revision}`,
    };
  }

  /**
   * Merges a backup's games with these. A file from `export()` restores removed games. A server's
   * answer erases those that another device has removed. A file that is refused changes nothing.
   */
  import(file: Blob, options: ImportOptions = {}): Promise<ImportResult> {
    return this.#inTurn(() => this.#import(file, options));
  }

  /** Erases a deal with all its lines, and its saves. If storage fails, it rejects and erases nothing. */
  remove(game: Pick<PlayedGame, 'setup'>): Promise<void> {
    if (!isSetup(game?.setup))
      throw new TypeError('remove() needs a game that the history has listed');
    this.#checkOpen();
    const dealId = dealIdOf(game);
    return this.#inTurn(() => this.#erase(dealId));
  }

  /** Erases every game, with its saves and best scores. If storage fails, it rejects and erases none. */
  clear(...none: []): Promise<void> {
    if (none.length > 0)
      throw new TypeError('clear() takes no argument. To erase one game, call remove(game)');
    this.#checkOpen();
    return this.#inTurn(() => this.#erase());
  }

  /** Resolves when every move so far has been stored, or has failed to be: see `isFailing`. */
  async save(): Promise<void> {
    await this.ready;
    this.#flush();
    await this.#intake.waiting;
    if (this.#storage) await this.#storage.sync();
    else this.#store.markWritten();
  }

  /**
   * Stores the remaining moves, and stops keeping the page's elements. The history stays open while
   * a `<tm-daily>` uses it.
   */
  async close(): Promise<void> {
    for (const kept of this.#kept.values()) kept.releaseForPage();
    if (this.#kept.size > 0) return this.save();
    this.#isClosed = true;
    if (opened.get(this.#reader) === this) opened.delete(this.#reader);
    await this.ready;
    await this.#lastTurn;
    await this.#intake.waiting;
    await this.#storage?.close();
  }

  /**
   * @internal Adds games from saves. Resolves to those that are then known to be in the database.
   */
  async takeUp<Save extends Pick<Activity, 'identity' | 'game' | 'isOver'>>(
    saves: Save[],
  ): Promise<Save[]> {
    await this.ready;
    // Without the stored games, a practice game could be mistaken for the day's attempt.
    if (this.isFailing) return [];
    for (const save of saves) {
      const since = this.#intake.admit(save.identity, save.game);
      if (since !== undefined) this.#intake.add({ ...save, cause: 'found', at: Date.now() }, since);
    }
    await this.save();
    return saves.filter(({ identity }) => !this.#store.unsaved.has(idOf(identity)));
  }

  /**
   * @internal A copy of the daily games in memory, for a daily that is given `no-storage`. Games
   * that are erased here are erased in the copy too.
   */
  copyForVisit(): GameHistory {
    this.#flush();
    this.#copy ??= new GameHistory({ storage: false, name: this.#reader });
    this.#copy.#store.add({ games: [...this.#store.games.values()].filter(({ day }) => day) });
    return this.#copy;
  }

  #checkOpen(): void {
    if (this.#isClosed) throw new Error('This history is closed: call openHistory() again');
  }

  #keptElement(element: TileMergeGame): KeptElement {
    if (!element?.game) throw new TypeError('keep() needs a <tile-merge-game> that is defined');
    this.#checkOpen();
    const { games } = this.#store;
    const kept =
      this.#kept.get(element) ??
      new KeptElement(element, {
        reader: this.#reader,
        isStored: Boolean(this.#storage),
        ready: this.ready,
        isReady: () => this.isReady,
        games,
        admit: (identity, first, at) => this.#intake.admit(identity, first, at),
        add: (activity, since, isUrgent) => this.#intake.addFromBoard(activity, since, isUrgent),
        offerFor: (own, changedAt) =>
          identityFor(this.#reader, own)
            ? offerFor(own, games, this.#store.carried, this.#imported, changedAt)
            : {},
        onReleased: () => this.#kept.delete(element),
      });
    this.#kept.set(element, kept);
    return kept;
  }

  #select(isWanted: (game: StoredGame) => boolean): PlayedGame[] {
    this.#flush();
    return playedGamesOf([...this.#store.games.values()].filter(isWanted));
  }

  #flush(): void {
    for (const { recorder } of this.#kept.values()) recorder.flush();
  }

  #flushWithClocks(): void {
    for (const { recorder } of this.#kept.values()) recorder.flushWithClock();
  }

  #resumeAll(): void {
    this.#flush();
    for (const kept of this.#kept.values()) kept.resume();
  }

  /** Imports and erasures take turns, so that the one that was called later decides. */
  #inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
    const result = this.#lastTurn.then(action);
    this.#lastTurn = result.catch(() => undefined);
    return result;
  }

  async #import(file: Blob, { keepErased }: ImportOptions): Promise<ImportResult> {
    const [backup] = await Promise.all([readBackup(file), this.save()]);
    if (!backup.ok) return backup;
    const store = this.#store;
    if (backup.removed && !this.#isClosed) {
      this.#flush();
      store.eraseRemoved(backup.removed, backup.games);
      // Store the removal first, or a deal that was begun again could merge with its old lines.
      if (store.removals.length > 0) await this.save();
    }
    this.#checkOpen();
    this.#flush();
    let changed: string[];
    if (keepErased) changed = store.addUnlessErased(backup);
    else changed = backup.removed ? store.add(backup) : store.restore(backup);
    for (const id of changed) this.#imported.add(id);
    this.#resumeAll();
    this.dispatchEvent(new Event('import'));
    await this.save();
    return { ok: true, settings: backup.settings };
  }

  /** The database goes first, so that a failure leaves the games, saves and boards as they were. */
  async #erase(dealId?: string): Promise<void> {
    // Read other tabs' games first, so that their saves are deleted too.
    await this.save();
    this.#flush();
    const storage = this.#storage;
    const saves = storage ? savedGames(this.#reader, () => true) : [];
    const inSaves = new Set(saves.map(({ identity }) => idOf(identity)));
    const plan = this.#store.planErasure(dealId, inSaves);
    await storage?.erase(plan.erasure);
    if (storage && !dealId) deleteWholeSaves(this.#reader, plan.gone);
    this.#store.erase(plan);
    await this.save();
  }

  #onErased(games: readonly StoredGame[], isAll: boolean): void {
    const isErased = erasedAmong(this.#reader, games, this.#store.games);
    const isErasedOnBoard: IsErased = (own, game) => {
      const identity = identityFor(this.#reader, own);
      return Boolean(identity && isErased(identity, game));
    };
    // Each tab does this, since one may have saved a move just before it heard of the erasure.
    const boards = [...this.#kept.keys()]
      .map(({ access }) => access.own)
      .filter((own) => isErasedOnBoard(own, own.game));
    if (this.#storage) deleteFromSaves(this.#reader, games, this.#store.games, boards);
    const isErasedBest = (best: number): boolean =>
      isAll || games.some(({ peak }) => peak.score === best);
    for (const kept of this.#kept.values()) kept.dropErased(isErasedOnBoard, isErasedBest);
    // With `resume`, one of the remaining games can take an erased one's place.
    queueMicrotask(() => this.#resumeAll());
    const copy = this.#copy && this.#copy.#store;
    for (const dealId of isAll ? [undefined] : games.map(dealIdOf))
      copy?.erase(copy.planErasure(dealId));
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

/**
 * The history of this name, or the browser's default one. It returns at once, and reads the stored
 * games in the background.
 */
export function openHistory(name?: string): GameHistory {
  const reader = readerOf(name);
  const history = opened.get(reader) ?? new GameHistory({ name: reader });
  opened.set(reader, history);
  return history;
}
