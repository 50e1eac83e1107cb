import { hasWon, toRecord, type Game } from '../../../core/src/index.js';
import type { TileMergeGame } from '../elements/game/index.js';
import { dayOf, identityFor, idOf, type Identity } from '../shared/identity.js';
import type { IsErased, OwnGame, OwnGameChange, OwnGameEvent } from '../shared/own-game.js';
import { latestIn, type Activity } from './activity.js';
import { PlayClock } from './play-clock.js';
import { boardOf, follows, isFinished, type PlayedLine, type StoredGame } from './stored-game.js';

/** Writing a record takes time in proportion to the game, so moves are batched for this long. */
const WAIT_MS = 500;

/** What a recorder needs of its history. */
export interface RecorderHost {
  readonly reader: string;
  readonly isStored: boolean;
  readonly games: ReadonlyMap<string, StoredGame>;
  isReady(): boolean;
  /**
   * The time from which a game is kept that came to a board `at` this time. There is none if it is a
   * copy of one that was erased.
   */
  admit(identity: Identity, first: Game, at?: number): number | undefined;
  /**
   * An erasure after `since` cancels the activity. If it `isUrgent`, it is also put in localStorage
   * at once, in case the tab is killed.
   */
  add(activity: Activity, since: number, isUrgent: boolean): void;
}

/** The clock's readings for a game, since it came to the board. */
interface TimeOnBoard {
  readonly first: Game;
  /** What the clock read when the game came to the board. */
  readonly since: number;
  /** How long the game had been played before that. A game begun without a clock has no time. */
  earlier?: number;
  /** What the clock read at the first winning move. */
  wonAt?: number;
  /** When the board first showed a move of it. */
  shownAt?: number;
  /**
   * What the history made of that time. Later moves use it too, so that they cannot bring back a
   * game that was erased since.
   */
  keptSince?: number;
  /** Whether it was last played, undone or only found. */
  run?: Activity['cause'];
}

/** An activity that waits to be kept, with what the clock read at its end. */
interface Waiting extends Activity {
  readonly own: OwnGame;
  readonly undone?: Game[];
  readonly onBoard: TimeOnBoard;
  readonly elapsed: number;
}

/** Keeps the games that are played on one element, and their times. */
export class Recorder {
  readonly clock: PlayClock;

  readonly #element: TileMergeGame;
  readonly #host: RecorderHost;
  /** The player's own game as it was last reported. */
  #own: OwnGame;
  #onBoard: TimeOnBoard;
  /** An erased game that is still on the board. */
  #erased?: Game;
  /** Where the last move or undo on this element led. */
  #lastPlayed?: { readonly game: Game; readonly onBoard: TimeOnBoard };
  /** The `order` of the last activity in the deal on the board. */
  #order = 0;
  #waiting: Waiting[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(element: TileMergeGame, host: RecorderHost, signal: AbortSignal) {
    this.#element = element;
    this.#host = host;
    this.clock = new PlayClock(element, signal);
    this.#own = element.access.own;
    this.#onBoard = this.#arrival();
    element.addEventListener(
      'own-game',
      (event) => this.#onChange((event as OwnGameEvent).detail),
      { signal },
    );
    this.#queue('found');
  }

  get time(): number | undefined {
    if (this.#element.guest) return undefined;
    return this.#timeAt(this.#onBoard, this.clock.elapsed, this.#own.game, this.#known(this.#own));
  }

  get winTime(): number | undefined {
    const { wonAt } = this.#onBoard;
    const { time } = this;
    if (this.#element.guest || !hasWon(this.#own.game)) return undefined;
    if (wonAt === undefined) return this.#known(this.#own)?.winTime;
    return time === undefined ? undefined : time - (this.clock.elapsed - wonAt);
  }

  /** Adds the waiting activities to the history, unless that is not ready yet. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#host.isReady()) return;
    for (const activity of this.#waiting.splice(0)) {
      const { identity, game, isOver, cause, onBoard, elapsed } = activity;
      // A game that was refused is offered again: another tab may have just begun its deal anew.
      if (game.moves > 0)
        onBoard.keptSince ??= this.#host.admit(identity, onBoard.first, onBoard.shownAt);
      if (onBoard.keptSince === undefined) continue;
      const time = this.#timeAt(onBoard, elapsed, game, this.#host.games.get(idOf(identity)));
      const hasWinTime = time !== undefined && onBoard.wonAt !== undefined;
      const winTime = hasWinTime ? time - (elapsed - (onBoard.wonAt ?? 0)) : undefined;
      this.#host.add(
        { ...activity, time, winTime },
        onBoard.keptSince,
        cause === 'played' && (isOver || game.moves === 1),
      );
    }
  }

  /** Like `flush`, and also records the time that has passed since the last move. */
  flushWithClock(): void {
    this.#queue('found');
    this.flush();
  }

  /** Forgets erased games, which the element is about to drop. */
  drop(isErased: IsErased): void {
    this.#waiting = this.#waiting.filter(({ own }) => !isErased(own, own.game));
    this.#erased = isErased(this.#own, this.#own.game) ? this.#own.game : undefined;
  }

  #onChange({ cause, before, ...own }: OwnGameChange): void {
    this.clock.update();
    const isAnother = cause === 'found' && own.game !== this.#own.game;
    // Record the outgoing game's time since its last move.
    if (isAnother) this.#queue('found');
    const isSameDeal = idOf(own) === idOf(this.#own);
    // A tab that was held up can show another tab's line for a moment, and then its own move again.
    // That move must be dated anew, or the other line would count as the later one.
    const last = this.#lastPlayed;
    const isBack = isAnother && isSameDeal && this.#own.game.moves > 0 && own.game === last?.game;
    this.#own = own;
    if (!isSameDeal) this.#order = 0;
    if (isAnother) this.#onBoard = this.#arrival();
    if (isBack) {
      const { shownAt, keptSince } = last.onBoard;
      Object.assign(this.#onBoard, { shownAt, keptSince });
    }
    if (cause !== 'found') this.#lastPlayed = { game: own.game, onBoard: this.#onBoard };
    if (cause === 'played' && hasWon(own.game) && !hasWon(before))
      this.#onBoard.wonAt ??= this.clock.elapsed;
    this.#queue(isBack ? 'played' : cause, before);

    // A daily's record decides which attempt counts, so it cannot wait.
    const isDaily = this.#waiting.some(({ identity }) => dayOf(identity));
    if (own.isOver || own.game.moves === 1 || isDaily) this.flush();
  }

  #arrival(): TimeOnBoard {
    const { game } = this.#own;
    return { first: game, since: this.clock.elapsed, earlier: game.moves === 0 ? 0 : undefined };
  }

  /** Queues the last reported game. A run of changes with the same cause becomes one activity. */
  #queue(cause: Activity['cause'], before?: Game): void {
    const { game, isOver, isStored } = this.#own;
    const identity = identityFor(this.#host.reader, this.#own);
    if (!identity || game === this.#erased || (this.#host.isStored && !isStored)) return;
    const onBoard = this.#onBoard;
    const last = this.#waiting.at(-1);
    const goesOn = last?.cause === cause && last.onBoard === onBoard && !last.isOver;
    if (goesOn) this.#waiting.pop();
    const undone = cause === 'undone' ? (goesOn && last.undone) || [] : undefined;
    if (before) undone?.push(before);
    const { elapsed } = this.clock;
    const at = Date.now();
    if (game.moves > 0) onBoard.shownAt ??= at;
    this.#waiting.push({
      own: this.#own,
      identity,
      cause,
      game,
      isOver,
      undone,
      at,
      order: this.#nextOrder(identity, cause, at),
      onBoard,
      elapsed,
    });
    this.#timer ??= setTimeout(() => this.flush(), WAIT_MS);
  }

  /** This cannot wait for the flush: by then, another tab's later play may have arrived. */
  #nextOrder(identity: Identity, cause: Activity['cause'], at: number): number | undefined {
    const onBoard = this.#onBoard;
    // Only a new run must be later than the last, or a burst of moves would outrun the clock.
    const isNewRun = !onBoard.run || (cause !== 'found' && cause !== onBoard.run);
    if (isNewRun) onBoard.run = cause;
    const latest = latestIn(this.#host.games.get(idOf(identity)));
    this.#order = Math.max(at, latest + 1, this.#order + (isNewRun ? 1 : 0));
    return this.#host.isReady() ? this.#order : undefined;
  }

  #known(own: OwnGame): StoredGame | undefined {
    const identity = identityFor(this.#host.reader, own);
    return identity && this.#host.games.get(idOf(identity));
  }

  /** A game's time when the clock read `elapsed`. Another tab may have counted more of it. */
  #timeAt(
    onBoard: TimeOnBoard,
    elapsed: number,
    game: Game,
    known?: StoredGame,
  ): number | undefined {
    const counted = elapsed - onBoard.since;
    const timed = known?.lines.filter(({ time }) => time !== undefined) ?? [];
    if (onBoard.earlier === undefined) {
      const first = boardOf(onBoard.first);
      onBoard.earlier = timed.filter((line) => follows(first, line)).at(-1)?.time;
    }
    if (onBoard.earlier === undefined) return undefined;
    const isHere = ({ moves, record }: PlayedLine): boolean =>
      moves === game.moves && record === toRecord(game);
    const here = timed.find((line) => !isFinished(line) && isHere(line));
    onBoard.earlier = Math.max(onBoard.earlier, (here?.time ?? 0) - counted);
    return onBoard.earlier + counted;
  }
}
