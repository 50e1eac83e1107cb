import { checksumOf } from '../../../core/src/internal.js';
import { idOf } from '../shared/identity.js';
import {
  changesAsPlayed,
  dealKeyOf,
  erasedAt,
  isErased,
  NOTHING_ERASED,
  removalOf,
  withErasure,
  type Change,
  type Erasure,
  type Erased,
} from './changes.js';
import { randomId, type Page, type Position } from './database.js';
import { areAlike, includes, mergeCarried, mergeGame, mergeHighest } from './merge.js';
import { editKeyOf, isRemoved } from './removals.js';
import {
  NOTHING_CARRIED,
  type Edits,
  type Games,
  type StoredGame,
  dealIdOf,
} from './stored-game.js';

/** The key of the carried totals in `unsaved`. No game has this id. */
const CARRIED = 'carried';

type Part = Pick<Change, 'game' | 'carried'>;

/** Whether two versions of a game differ in nothing that the player sees. */
const lookAlike = (a?: StoredGame, b?: StoredGame): boolean =>
  areAlike({ ...a, edits: undefined }, { ...b, edits: undefined });

/** Whether an erased copy lives on in `next`, as when another device has played on. */
const livesOn = (game: StoredGame, next?: StoredGame): boolean =>
  Boolean(next && next.began <= game.began && includes(next, game));

/** An erasure that has yet to happen, with the games that it takes. */
interface Plan {
  readonly gone: readonly StoredGame[];
  readonly erasure: Erasure;
}

export interface StoreListener {
  onChange(): void;
  /** These games have been erased: here, in another tab or on another device. */
  onErased(games: readonly StoredGame[], isAll: boolean): void;
}

/** A history in memory: what the database holds, with what is still to be written there. */
export class GameStore {
  readonly games = new Map<string, StoredGame>();
  carried = NOTHING_CARRIED;
  /** The changes, by id, and the other devices' removals that are not in the database yet. */
  readonly unsaved = new Map<string, Change>();
  readonly removals: Erasure[] = [];
  /** How far the database has been read. */
  position: Position = { epoch: '', revision: 0 };

  readonly #listener: StoreListener;
  readonly #revisions = new Map<string, number>();
  #erased = NOTHING_ERASED;
  /**
   * The id under which edits are counted. An edit stands for the earlier ones under its id too, so
   * the id changes whenever those may have been erased.
   */
  #editor = randomId();
  #editCount = 0;

  constructor(listener: StoreListener) {
    this.#listener = listener;
  }

  /** The time `at`, or just after this game's last erasure if the clock says that is later. */
  timeFor(game?: Pick<StoredGame, 'setup'>, at = Date.now()): number {
    return Math.max(at, erasedAt(this.#erased, game) + 1);
  }

  /** The time to give a change that was made `at` this time, so that erasing `known` cancels it too. */
  timeWith(known: StoredGame | undefined, at: number): number {
    return known ? Math.min(at, this.timeFor(known, known.began)) : at;
  }

  /**
   * Whether this deal is marked as erased. `erase` marks every deal that may still be on a board.
   */
  hasErased(game: Pick<StoredGame, 'setup'>): boolean {
    const { deals, elsewhere = {} } = this.#erased;
    return [deals, elsewhere].some((times) => dealKeyOf(game) in times);
  }

  /** Whether this copy of a game has been removed, or erased at or after the time `since`. */
  hasErasedCopy(game: StoredGame, since: number): boolean {
    return isErased(this.#erased, { at: since, game });
  }

  /** Counts this version of a game as a new edit, if it changes the stored lines or peak. */
  asEdit(game: StoredGame): StoredGame {
    const known = this.games.get(idOf(game));
    return known && includes(known, game) ? { ...game, edits: known.edits } : this.#newEdit(game);
  }

  /** Like `add`, for a backup that the player has chosen. No earlier removal applies to its games. */
  restore({ games, carried }: Games): string[] {
    const restored = games.map((game) => {
      const known = this.games.get(idOf(game));
      if (!known || !includes(known, game)) return this.#newEdit(game);
      // A game that is still here may have been removed elsewhere, so it needs an edit all the same.
      // Imports share one key, or the list would grow with each of them.
      const key = editKeyOf(game, 'import');
      const counts = [known.edits, this.#erased.removed];
      const count = Math.max(...counts.map((edits) => edits?.[key] ?? 0)) + 1;
      return { ...game, edits: { [key]: count } };
    });
    return this.add({ games: restored, carried });
  }

  /** Like `add`, but leaves out games that were erased after they were last played. */
  addUnlessErased({ games, carried }: Games): string[] {
    const { elsewhere = {} } = this.#erased;
    const kept = games.filter((game) => game.played > (elsewhere[dealKeyOf(game)] ?? -1));
    return this.addChanges(changesAsPlayed({ games: kept, carried }));
  }

  /** Merges in games, even those that `clear()` erased. Gives the ids of what that changed. */
  add({ games, carried = NOTHING_CARRIED }: Partial<Games> & Pick<Games, 'games'>): string[] {
    return this.addChanges([
      ...games.map((game) => ({ at: this.timeFor(game), game })),
      { at: this.timeFor(), carried },
    ]);
  }

  /** Merges in the changes that were not erased since. Returns the ids of what that changed. */
  addChanges(changes: readonly Change[]): string[] {
    const changed = [];
    for (const change of changes) {
      const { game, oldKey } = change;
      const id = game ? idOf(game) : CARRIED;
      const known = this.games.get(id);
      const isNews = !isErased(this.#erased, change) && this.#show(change);
      if (!isNews && !oldKey) continue;
      if (isNews && !(known && lookAlike(known, this.games.get(id)))) changed.push(id);
      const waiting = this.unsaved.get(id);
      this.unsaved.set(id, {
        ...(game ? { game: this.games.get(id) ?? game } : { carried: this.carried }),
        at: Math.max(this.timeWith(known, change.at), waiting?.at ?? 0),
        oldKey: oldKey ?? waiting?.oldKey,
      });
    }
    if (changed.length > 0) this.#listener.onChange();
    return changed;
  }

  /**
   * Plans to erase one deal or, without `dealId`, everything. Games in `inSaves` are marked as erased
   * one by one, so that a board that still shows one cannot bring it back.
   */
  planErasure(dealId?: string, inSaves: ReadonlySet<string> = new Set()): Plan {
    const gone = [...this.games.values()].filter((game) => !dealId || dealIdOf(game) === dealId);
    const times = [...this.unsaved.values()].map(({ at }) => at);
    const at = times.reduce((a, b) => Math.max(a, b), this.timeFor());
    const deals: Record<string, number> = dealId ? { [checksumOf(dealId)]: at } : {};
    for (const game of gone) {
      // A game from a device whose clock is ahead can have been played later than now.
      if (dealId || inSaves.has(idOf(game)) || game.played > at)
        deals[dealKeyOf(game)] = Math.max(at, game.played, deals[dealKeyOf(game)] ?? 0);
    }
    const erasure = dealId
      ? { all: -1, deals, removed: removalOf(gone), dealId }
      : { all: at, deals };
    return { gone, erasure };
  }

  /** Erases games from memory, once the database no longer holds them. */
  erase({ gone, erasure }: Plan): void {
    if (erasure.all >= 0) {
      this.carried = NOTHING_CARRIED;
      this.unsaved.delete(CARRIED);
      this.removals.length = 0;
    }
    // No cursor has this epoch, so the next export tells of the erasure.
    this.position = { ...this.position, epoch: randomId() };
    this.#drop(gone, erasure);
  }

  /**
   * Erases the games that other devices have removed, given the games that arrive with that news.
   * The removals are stored, since an earlier answer may still be on its way.
   */
  eraseRemoved(removed: Edits, arriving: readonly StoredGame[]): void {
    const next = new Map(arriving.map((game) => [idOf(game), game]));
    const gone = [...this.games.values()].filter(
      (game) => isRemoved(removed, game) && !livesOn(game, next.get(idOf(game))),
    );
    const known = this.#erased.removed ?? {};
    if (gone.length === 0 && areAlike(known, mergeHighest([known, removed]))) return;
    const elsewhere = mergeHighest(gone.map((game) => ({ [dealKeyOf(game)]: game.played })));
    const removal = { ...NOTHING_ERASED, removed, elsewhere, ids: gone.map(idOf) };
    this.removals.push(removal);
    this.#drop(gone, removal);
  }

  /**
   * Merges in what was read. After a change of epoch, it replaces the stored games instead.
   * `findLeft` gives the changes that other tabs have yet to write.
   */
  takeIn(pages: readonly Page[], findLeft: () => readonly Change[]): void {
    // What was read may still hold a removed game. It is read again once the removal is stored.
    if (this.removals.length > 0) return;
    const { epoch, revision, erased, carried, carriedRevision } = pages[pages.length - 1];
    const rows = pages.flatMap((page) => page.rows);
    const stored = [{ carried }, ...rows];
    const isNewEpoch = epoch !== this.position.epoch;
    this.position = { epoch, revision };
    if (isNewEpoch) this.#revisions.clear();
    this.#revisions.set(CARRIED, carriedRevision);
    for (const row of rows) this.#revisions.set(idOf(row.game), row.revision);

    if (isNewEpoch) this.#replace(stored, erased, findLeft());
    else if (stored.filter((change) => this.#show(change)).length > 0) this.#listener.onChange();
  }

  /** For a history with no database: counts what waits as written. */
  markWritten(): void {
    const { epoch, revision } = this.position;
    const isSameEpoch = epoch && this.removals.length === 0;
    this.position = { epoch: isSameEpoch ? epoch : randomId(), revision: revision + 1 };
    for (const id of this.unsaved.keys()) this.#revisions.set(id, revision + 1);
    this.unsaved.clear();
    this.removals.length = 0;
  }

  /** What has changed since a position, or everything if that is of another epoch. */
  changesSince({ epoch, revision }: Position): Games & { removed: Edits } {
    const isNew = (id: string): boolean =>
      epoch !== this.position.epoch ||
      this.unsaved.has(id) ||
      (this.#revisions.get(id) ?? 0) > revision;
    const hasErasedSince = epoch !== this.position.epoch || this.removals.length > 0;
    return {
      games: [...this.games].filter(([id]) => isNew(id)).map(([, game]) => game),
      carried: isNew(CARRIED) ? this.carried : NOTHING_CARRIED,
      removed: (hasErasedSince && this.#erased.removed) || {},
    };
  }

  #newEdit(game: StoredGame): StoredGame {
    return { ...game, edits: { [editKeyOf(game, this.#editor)]: ++this.#editCount } };
  }

  #drop(gone: readonly StoredGame[], erasure: Erasure): void {
    this.#editor = randomId();
    this.#erased = withErasure(this.#erased, erasure);
    for (const id of gone.map(idOf)) for (const map of [this.games, this.unsaved]) map.delete(id);
    this.#listener.onErased(gone, erasure.all >= 0);
    this.#listener.onChange();
  }

  #replace(stored: readonly Part[], erased: Erased, left: readonly Change[]): void {
    const [before, carriedBefore, erasedBefore] = [new Map(this.games), this.carried, this.#erased];
    this.#erased = erased;
    this.#editor = randomId();
    this.games.clear();
    this.carried = NOTHING_CARRIED;
    for (const [id, change] of this.unsaved)
      if (isErased(this.#erased, change)) this.unsaved.delete(id);
    for (const change of [...stored, ...this.unsaved.values()]) this.#show(change);
    // One of them may have begun an erased deal again, and then its save must stay.
    this.addChanges(left);

    // Deleting the database is not an erasure: its games stay in their saves and on the boards.
    const wasErased = (game: StoredGame): boolean =>
      isRemoved(erased.removed ?? {}, game) ||
      erasedAt(erased, game) > erasedAt(erasedBefore, game);
    const newlyErased = [...before.values()].filter(
      (game) => wasErased(game) && !livesOn(game, this.games.get(idOf(game))),
    );
    if (newlyErased.length > 0)
      this.#listener.onErased(newlyErased, this.#erased.all > erasedBefore.all);
    const isSame =
      before.size === this.games.size &&
      areAlike(carriedBefore, this.carried) &&
      [...this.games].every(([id, game]) => areAlike(game, before.get(id)));
    if (!isSame) this.#listener.onChange();
  }

  /** Merges a game or the carried totals into memory. Returns whether that changed anything. */
  #show({ game, carried }: Part): boolean {
    if (!game) {
      const before = this.carried;
      this.carried = mergeCarried(before, carried ?? before);
      return !areAlike(before, this.carried);
    }
    const id = idOf(game);
    const known = this.games.get(id);
    const merged = mergeGame(known ? [known, game] : [game]);
    if (known && areAlike(known, merged)) return false;
    this.games.set(id, merged);
    return true;
  }
}
