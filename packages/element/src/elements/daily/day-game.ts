import { toRecord } from '../../../../core/src/index.js';
import { parseOwnRecord } from '../../history/checks.js';
import type { GameHistory, GameLine, KeptGame, PlayedGame } from '../../history/index.js';
import { follows } from '../../history/stored-game.js';
import type { OwnGame } from '../../shared/own-game.js';
import type { TileMergeGame } from '../game/index.js';
import { historyFor } from './day-history.js';
import type { Days } from './days.js';
import { putAwayOtherDays } from './other-days.js';

/** Whose days these are, and of which series. */
export interface Owner {
  readonly reader: string;
  readonly series: string;
}

interface Listeners {
  onChange(): void;
  /** The history has been read. */
  onReady(): void;
  /** The attempt that counts has just been ended on this board. */
  onResult(attempt: PlayedGame): void;
}

const linesOf = (game?: PlayedGame): GameLine[] => (game ? [game, ...game.otherLines] : []);

/**
 * Keeps a game element in sync with the history of its day, and tells the attempt from practice.
 */
export class DayGame {
  /** Whether the history has been read. Until then, nothing is known of the day. */
  isReady = false;
  days: Days = new Map();

  readonly #listeners: Listeners;
  readonly #connection = new AbortController();
  readonly #history: GameHistory;
  readonly #isStored: boolean;
  #kept?: KeptGame;
  #date = '';
  /** Whether the player has left the day's result screen. */
  #hasLeftResult = false;

  constructor(
    readonly element: TileMergeGame,
    readonly owner: Owner,
    listeners: Listeners,
  ) {
    this.#listeners = listeners;
    this.#isStored = !element.noStorage;
    const { history, moving } = historyFor(element, owner.reader);
    this.#history = history;
    void this.#start(moving);
  }

  /** Whether this was made for this element, owner and storage setting. If not, make a new one. */
  fits(element: Element | null, { reader, series }: Owner): boolean {
    const isSameStorage = this.#isStored === !this.element.noStorage;
    const isSameOwner = reader === this.owner.reader && series === this.owner.series;
    return element === this.element && isSameOwner && isSameStorage;
  }

  get isFailing(): boolean {
    return this.#history.isFailing;
  }

  get attempt(): PlayedGame | undefined {
    return this.days.get(this.#date);
  }

  get isPractice(): boolean {
    return Boolean(this.attempt?.over) && this.#hasLeftResult && !this.element.guest;
  }

  get showsResult(): boolean {
    return Boolean(this.attempt?.over) && !this.#hasLeftResult && !this.element.guest;
  }

  set isCovered(isCovered: boolean) {
    if (this.#kept) this.#kept.paused = isCovered;
  }

  /** Call it once the game element has been given this date's seed. */
  settle(date: string): void {
    this.#date = date;
    if (!this.isReady) return;
    this.#refresh({ isOpening: true });
    if (this.#isStored) void putAwayOtherDays(this.#history, this.owner.reader, this.element);
    this.#hasLeftResult = Boolean(this.attempt?.over) && this.#hasPracticeUnderWay;
  }

  /** Leaves the result, for the practice that was under way or a new one. */
  practise(): void {
    if (!this.#hasPracticeUnderWay) this.element.newGame();
    this.element.play();
    this.#hasLeftResult = true;
    this.#listeners.onChange();
  }

  showResult(): void {
    this.#hasLeftResult = false;
    this.#listeners.onChange();
  }

  stop(): void {
    this.#connection.abort();
    this.#kept?.stop();
  }

  /** If the board is part of the attempt, it is not practice: another tab or device finished it. */
  get #hasPracticeUnderWay(): boolean {
    const { game, phase, record } = this.element;
    if (game.moves === 0 || phase === 'over') return false;
    return !linesOf(this.attempt).some((line) => follows(line, { record }));
  }

  async #start(moving?: Promise<unknown>): Promise<void> {
    const { element } = this;
    const history = this.#history;
    const { signal } = this.#connection;
    if (moving) await moving;
    if (signal.aborted) return;

    this.#kept = history.hold(element);
    element.addEventListener('game-change', ({ detail }) => this.#onGameChange(detail), { signal });
    element.addEventListener('game-over', ({ detail }) => this.#onGameOver(detail), { signal });
    await history.ready;
    if (signal.aborted) return;

    history.addEventListener('change', () => this.#refresh(), { signal });
    this.isReady = true;
    this.#readDays();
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

  #readDays(): void {
    this.days = this.#history.days(this.owner.series, this.element.access.own.setup.size);
  }

  #refresh({ isOpening = false } = {}): void {
    if (!this.isReady) return;
    const before = this.attempt;
    this.#readDays();
    const { attempt } = this;
    if (!attempt?.over || attempt.record !== before?.record) this.#hasLeftResult = false;
    if (attempt && !attempt.over) void this.#restoreAttempt(isOpening);
    this.#listeners.onChange();
  }

  /**
   * Until the day has a result, puts the attempt back on the board. Each device may have its own
   * line of it. A line that is past the game's `max-moves` stays in the history, and the day begins
   * again.
   */
  async #restoreAttempt(isOpening: boolean): Promise<void> {
    const { access } = this.element;
    const choose = ({ game, maxMoves = Infinity }: OwnGame): GameLine | undefined => {
      const board = { record: toRecord(game) };
      const lines = linesOf(this.#history.find(game.setup)).filter(
        ({ moves = Infinity }) => moves < maxMoves,
      );
      if (lines.some((line) => follows(board, line))) return undefined;
      return lines.find((line) => follows(line, board)) ?? lines[0];
    };
    if (!choose(access.own)) return;
    if (!isOpening && access.own.game.moves > 0) {
      // The board may have an attempt that another tab has begun again, after erasing this one.
      await this.#history.save();
      if (this.#connection.signal.aborted || this.attempt?.over) return;
    }
    // Choose again inside `offer`, which first reads any moves that another tab has saved.
    access.offer((own) => ({ game: parseOwnRecord(choose(own)?.record) }));
  }
}
