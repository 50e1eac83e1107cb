import { hasWon, undo, type Game } from '../../../core/src/index.js';
import type { TileMergeGame } from '../elements/game/index.js';
import { follows, idOf, shownLineOf } from './stored-game.js';
import { gamesOf } from './merge.js';
import { PlayClock } from './play-clock.js';
import { entryFor, type Activity } from './activity.js';
import type { GameStore } from './store.js';

/** A record costs as much as its game is long, so moves wait this long and are kept together. */
const WAIT_MS = 500;

/** A game's time on the board, from when it came there. */
interface TimeOnBoard {
  readonly first: Game;
  /** What the clock read then. */
  readonly since: number;
  /** The game's own time then, once the history has been asked. Some games have none. */
  earlier?: { readonly time?: number };
  /** What the clock read at the first winning move. */
  wonAt?: number;
}

/** An activity that waits to be kept, with what the clock read at its end. */
type Waiting = Activity & { readonly onBoard: TimeOnBoard; readonly elapsed: number };

function kindOf(cause: string | undefined, before: Game, after: Game): Activity['kind'] {
  if (idOf(before.setup) !== idOf(after.setup)) return 'found';
  if (cause === 'move' && after.moves > before.moves) return 'moves';
  // "Back to last game" has the cause `undo` too.
  const isUndo = cause === 'undo' && `${undo(before).cells}` === `${after.cells}`;
  return isUndo && after.moves === before.moves - 1 ? 'undos' : 'found';
}

/** Keeps the games that are played on one element, from its events. */
export class Recorder {
  readonly clock: PlayClock;

  readonly #element: TileMergeGame;
  readonly #store: GameStore;
  /** The player's own game as it was last seen. There is none until a guest has left. */
  #seen?: { readonly game: Game; readonly over: boolean; readonly onBoard: TimeOnBoard };
  #waiting: Waiting[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(element: TileMergeGame, store: GameStore, signal: AbortSignal) {
    this.#element = element;
    this.#store = store;
    this.clock = new PlayClock(element, signal);
    // Capturing comes before the page's own listeners, which may read the history or move on.
    const options = { signal, capture: true };
    element.addEventListener('game-change', ({ detail }) => this.#look(detail.cause), options);
    element.addEventListener('phase-change', () => this.#look(), options);
    element.addEventListener('game-settings-change', () => this.#look(), options);
    this.#look();
    void store.ready.then(() => this.flush());
  }

  get time(): number | undefined {
    const onBoard = this.#element.guest ? undefined : this.#seen?.onBoard;
    return onBoard && this.#timeAt(onBoard, this.clock.elapsed);
  }

  get winTime(): number | undefined {
    const { game, guest } = this.#element;
    const onBoard = this.#seen?.onBoard;
    if (guest || !onBoard || !hasWon(game)) return undefined;
    if (onBoard.wonAt !== undefined) return this.#timeAt(onBoard, onBoard.wonAt);
    return this.#store.entries.get(idOf(game.setup))?.winTime;
  }

  /** Keeps the activities that wait. Until the history is ready, they go on waiting. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#store.isReady) return;
    for (const { onBoard, elapsed, ...activity } of this.#waiting.splice(0)) {
      const time = this.#timeAt(onBoard, elapsed);
      const hasWinTime = onBoard.wonAt !== undefined && hasWon(activity.to);
      const winTime = hasWinTime ? this.#timeAt(onBoard, onBoard.wonAt ?? 0) : undefined;
      const known = this.#store.entries.get(idOf(activity.to.setup));
      const entry = entryFor({ ...activity, time, winTime }, known);
      if (entry) this.#store.add(gamesOf([entry]));
    }
  }

  /** Keeps the time since the last move as well. */
  flushWithClock(): void {
    if (this.#seen) this.#queue('found', this.#seen.game);
    this.flush();
  }

  #look(cause?: string): void {
    const { game, guest, phase } = this.#element;
    const before = this.#seen;
    this.clock.update();
    if (guest) return;

    const over = phase === 'over';
    const isSame = game === before?.game;
    const kind = before && !isSame ? kindOf(cause, before.game, game) : 'found';
    // `end()` puts a copy of the game on the board.
    const isEnded = over && !cause && before?.game.cells === game.cells;
    const isSameGame = before && (isSame || isEnded || kind !== 'found');
    // A game that goes away takes the time since its last move with it.
    const goesAway = before && (cause === 'new' || idOf(before.game.setup) !== idOf(game.setup));
    if (goesAway) this.#queue('found', before.game);
    const onBoard = isSameGame ? before.onBoard : { first: game, since: this.clock.elapsed };
    const from = kind === 'found' || !before ? game : before.game;
    if (hasWon(game) && !hasWon(from)) onBoard.wonAt ??= this.clock.elapsed;
    this.#seen = { game, over, onBoard };
    this.#queue(kind, from);

    // A daily's record decides which attempt counts, so it cannot wait.
    if (over || game.moves === 1 || this.#isDaily) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), WAIT_MS);
  }

  get #isDaily(): boolean {
    return this.#element.closest('tm-daily') !== null;
  }

  /** Notes the way from `from` to the game that was last seen. */
  #queue(kind: Activity['kind'], from: Game): void {
    if (!this.#seen || (this.#element.noStorage && this.#store.isPersistent)) return;
    const { game: to, over, onBoard } = this.#seen;
    const last = this.#waiting.at(-1);
    const goesOn = last?.kind === kind && last.onBoard === onBoard;
    if (goesOn) this.#waiting.pop();
    const start = goesOn ? last.from : from;
    const { elapsed } = this.clock;
    const isDaily = this.#isDaily;
    this.#waiting.push({ kind, from: start, to, over, at: Date.now(), isDaily, onBoard, elapsed });
  }

  #timeAt(onBoard: TimeOnBoard, elapsed: number): number | undefined {
    const { first } = onBoard;
    if (first.moves === 0) return elapsed - onBoard.since;
    if (!this.#store.isReady) return undefined;
    if (!onBoard.earlier) {
      const known = this.#store.entries.get(idOf(first.setup));
      const line = known && shownLineOf(known);
      onBoard.earlier = { time: follows(first, line) ? line?.time : undefined };
    }
    const { time } = onBoard.earlier;
    return time === undefined ? undefined : time + elapsed - onBoard.since;
  }
}
