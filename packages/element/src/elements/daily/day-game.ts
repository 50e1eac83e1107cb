import { parseOwnRecord } from '../../history/checks.js';
import { seedOf } from '../../shared/dates.js';
import { follows, lineOf } from '../../history/stored-game.js';
import { GameHistory, openHistory, type KeptGame, type PlayedGame } from '../../history/index.js';
import type { TileMergeGame } from '../game/index.js';
import type { Days } from './days.js';

/** Sets attributes, which a game that is not defined yet takes up too. */
export function deal(element: Element, series: string, date: string): void {
  element.setAttribute('seed', seedOf(series, date));
  element.setAttribute('storage-key', `tm-daily:${series}`);
  element.setAttribute('no-undo', '');
}

/** The histories of games with `no-storage`, which outlast a move to another place in the page. */
const unstored = new WeakMap<TileMergeGame, GameHistory>();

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

  readonly #series: string;
  readonly #listeners: Listeners;
  readonly #connection = new AbortController();
  readonly #history: GameHistory;
  readonly #isStored: boolean;
  #kept?: KeptGame;
  /** Whether the player has gone on from a finished attempt's result. */
  #hasLeftResult = false;

  constructor(
    readonly element: TileMergeGame,
    series: string,
    listeners: Listeners,
  ) {
    this.#series = series;
    this.#listeners = listeners;
    this.#isStored = !element.noStorage;
    const earlier = unstored.get(element);
    this.#history = this.#isStored
      ? openHistory()
      : (earlier ?? new GameHistory({ storage: false }));
    if (this.#isStored) unstored.delete(element);
    else unstored.set(element, this.#history);
    void this.#start(this.#isStored ? earlier : undefined);
  }

  /** Whether this still fits the element and the series. If not, another must take its place. */
  fits(element: Element | null, series: string): boolean {
    const isSameStorage = this.#isStored === !this.element.noStorage;
    return element === this.element && series === this.#series && isSameStorage;
  }

  get isFailing(): boolean {
    return this.#history.isFailing;
  }

  get isPractice(): boolean {
    const { attempt, element } = this;
    if (!attempt || element.guest) return false;
    return attempt.over ? this.#hasLeftResult : !follows(element.game, attempt);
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
    // An untouched board has no save, so any save is another day's, and the history has that day.
    if (this.#isStored && !element.guest && element.game.moves === 0) element.clearSaved();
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
    const attempt = parseOwnRecord(this.attempt?.record);
    return !attempt || !follows(attempt, lineOf(game));
  }

  /** `earlier` has the days that were played before storage was allowed. */
  async #start(earlier?: GameHistory): Promise<void> {
    const { element } = this;
    const history = this.#history;
    const { signal } = this.#connection;
    if (earlier) await history.import(await earlier.export());
    if (signal.aborted) return;

    this.#kept = history.keep(element);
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
    const record = attempt && !attempt.over && !follows(element.game, attempt) && attempt.record;
    if (!element.guest && (record || best > element.best)) {
      element.restore(record || element.record, { maxMoves: Infinity, best });
    }
    this.#listeners.onChange();
  }

  #refresh(): void {
    if (!this.isReady) return;
    const { game, guest, seed = '' } = this.element;
    this.days = this.#history.days(this.#series);
    // A guest's game may have any setup, and does not change the day.
    if (!guest) this.attempt = this.#history.find({ ...game.setup, seed });
    this.#listeners.onChange();
  }
}
