import { toRecord } from '../../../../core/src/index.js';
import { parseOwnRecord } from '../../history/checks.js';
import { GameHistory, openHistory, type KeptGame, type PlayedGame } from '../../history/index.js';
import { follows } from '../../history/stored-game.js';
import { seedOf } from '../../shared/dates.js';
import { dailyKeyOf } from '../../shared/identity.js';
import type { TileMergeGame } from '../game/index.js';
import type { Days } from './days.js';
import { putAwayOtherDays } from './other-days.js';

/** Whose days these are, and of which series. */
export interface Owner {
  readonly reader: string;
  readonly series: string;
}

/** Sets attributes, which a game that is not defined yet takes up too. */
export function deal(element: Element, { reader, series }: Owner, date: string): void {
  element.setAttribute('seed', seedOf(series, date));
  element.setAttribute('storage-key', dailyKeyOf(series, reader));
  element.setAttribute('no-undo', '');
}

/** The histories of games with `no-storage`, which outlast a move to another place in the page. */
const unstored = new WeakMap<TileMergeGame, { reader: string; history: GameHistory }>();

interface Listeners {
  onChange(): void;
  /** The history has become ready, and the day's attempt is in place. */
  onReady(): void;
  /** The attempt that counts has just been ended on this board. */
  onResult(attempt: PlayedGame): void;
}

/** Keeps a game element and the history of its day alike: which game is the attempt, and which practice. */
export class DayGame {
  /** Whether the history has been read. Until then, nothing is known of the day. */
  isReady = false;
  days: Days = new Map();
  attempt?: PlayedGame;

  readonly #owner: Owner;
  readonly #listeners: Listeners;
  readonly #connection = new AbortController();
  readonly #history: GameHistory;
  readonly #isStored: boolean;
  #kept?: KeptGame;
  /** Whether the player has gone on from a finished attempt's result. */
  #hasLeftResult = false;

  constructor(
    readonly element: TileMergeGame,
    owner: Owner,
    listeners: Listeners,
  ) {
    const { reader } = (this.#owner = owner);
    this.#listeners = listeners;
    this.#isStored = !element.noStorage;
    const left = unstored.get(element);
    const earlier = left?.reader === reader ? left.history : undefined;
    this.#history = this.#isStored
      ? openHistory(reader)
      : (earlier ?? new GameHistory({ storage: false, name: reader }));
    if (this.#isStored) unstored.delete(element);
    else unstored.set(element, { reader, history: this.#history });
    void this.#start(this.#isStored ? earlier : undefined);
  }

  /** Whether this still fits the element and its owner. If not, another must take its place. */
  fits(element: Element | null, { reader, series }: Owner): boolean {
    const isSameStorage = this.#isStored === !this.element.noStorage;
    const isSameOwner = reader === this.#owner.reader && series === this.#owner.series;
    return element === this.element && isSameOwner && isSameStorage;
  }

  get isFailing(): boolean {
    return this.#history.isFailing;
  }

  get isPractice(): boolean {
    const { attempt, element } = this;
    if (!attempt || element.guest) return false;
    return attempt.over ? this.#hasLeftResult : !this.#isAttemptOnBoard;
  }

  get showsResult(): boolean {
    return Boolean(this.attempt?.over) && !this.#hasLeftResult && !this.element.guest;
  }

  set isCovered(isCovered: boolean) {
    if (this.#kept) this.#kept.paused = isCovered;
  }

  /** Call it when another day has been dealt. */
  settle(): void {
    if (!this.isReady) return;
    const { element } = this;
    this.#refresh();
    if (this.#isStored) void putAwayOtherDays(this.#history, this.#owner.reader, element);
    this.#hasLeftResult = Boolean(this.attempt?.over) && this.#hasPracticeUnderWay;
    this.#restoreAttempt();
  }

  /** Leaves the result, for the practice that was under way or a new one. */
  practise(): void {
    if (!this.#hasPracticeUnderWay) this.element.newGame();
    this.element.play();
    this.#hasLeftResult = true;
    this.#listeners.onChange();
  }

  /** Goes from practice to the attempt, or to its result. */
  returnToAttempt(): void {
    this.#hasLeftResult = false;
    this.#restoreAttempt();
    if (!this.attempt?.over) this.element.play();
  }

  stop(): void {
    this.#connection.abort();
    this.#kept?.stop();
  }

  /** A board that the attempt goes on from is no practice: the attempt was finished elsewhere. */
  get #hasPracticeUnderWay(): boolean {
    const { game, phase } = this.element;
    if (game.moves === 0 || phase === 'over') return false;
    return !this.attempt || !follows(this.attempt, { record: toRecord(game) });
  }

  /** Each device may have an unfinished line of its own, and the first of them to end counts. */
  get #isAttemptOnBoard(): boolean {
    const {
      attempt,
      element: { record },
    } = this;
    return Boolean(
      attempt && [attempt, ...attempt.otherLines].some((line) => follows({ record }, line)),
    );
  }

  /** `earlier` has the days that were played before storage was allowed. */
  async #start(earlier?: GameHistory): Promise<void> {
    const { element } = this;
    const history = this.#history;
    const { signal } = this.#connection;
    if (earlier) await history.import(await earlier.export());
    if (signal.aborted) return;

    this.#kept = history.hold(element);
    element.addEventListener('game-change', ({ detail }) => this.#onGameChange(detail), { signal });
    element.addEventListener('game-over', ({ detail }) => this.#onGameOver(detail), { signal });
    await history.ready;
    if (signal.aborted) return;

    history.addEventListener('change', () => this.#refresh(), { signal });
    history.addEventListener('import', () => this.#onImport(), { signal });
    this.isReady = true;
    this.#refresh();
    this.#listeners.onReady();
  }

  #onGameChange({ cause, guest }: { cause: string; guest: boolean }): void {
    if (this.attempt?.over && !guest) {
      if (cause === 'new' || cause === 'move') this.#hasLeftResult = true;
      // "Back to last game" may bring the attempt back.
      if (cause === 'undo') this.#hasLeftResult = this.element.record !== this.attempt.record;
    }
    this.#refresh();
  }

  #onGameOver({ record, guest }: { record: string; guest: boolean }): void {
    if (guest || this.#hasLeftResult) return;
    const report = (): void => {
      this.#refresh();
      if (this.attempt?.record === record) this.#listeners.onResult(this.attempt);
    };
    if (this.isReady) report();
    else void this.#history.ready.then(report);
  }

  #onImport(): void {
    const before = this.attempt;
    this.#refresh();
    if (this.attempt?.record !== before?.record) this.#hasLeftResult = false;
    if (this.attempt?.record !== before?.record || !this.isPractice) this.#restoreAttempt();
  }

  /** Puts an unfinished attempt on the board. Best becomes the best of all days, not of this one. */
  #restoreAttempt(): void {
    const { attempt, element } = this;
    const best = [...this.days.values()].reduce((most, { score }) => Math.max(most, score), 0);
    element.access.offer(() => {
      const isAway = attempt && !attempt.over && !this.#isAttemptOnBoard;
      return { best, game: isAway ? parseOwnRecord(attempt.record) : undefined };
    });
    this.#listeners.onChange();
  }

  #refresh(): void {
    if (!this.isReady) return;
    const { game, guest, seed = '' } = this.element;
    this.days = this.#history.days(this.#owner.series);
    // A guest's game may have any setup, and does not change the day.
    if (!guest) {
      const played = this.#history.find({ ...game.setup, seed });
      this.attempt = played?.day && played;
    }
    if (!this.attempt) this.#hasLeftResult = false;
    this.#listeners.onChange();
  }
}
