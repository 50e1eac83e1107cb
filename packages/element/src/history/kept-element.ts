import type { TileMergeGame } from '../elements/game/index.js';
import { identityFor, idOf } from '../shared/identity.js';
import type { IsErased, Offer, OwnGame, OwnGameEvent } from '../shared/own-game.js';
import { parseKey } from '../shared/save-keys.js';
import { Recorder, type RecorderHost } from './recorder.js';
import { bestOf, lowerBests } from './saved-games.js';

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
  /** Set it to stop the clock, as while a dialog covers the game. */
  paused: boolean;
  /** Stops keeping the element's games, unless it stands in a `<tm-daily>`. */
  stop(): void;
}

interface Host extends RecorderHost {
  readonly ready: Promise<void>;
  offerFor(own: OwnGame, changedAt: number): Offer;
  onReleased(): void;
}

/** An element that a history records, until both the page and any `<tm-daily>` have released it. */
export class KeptElement {
  readonly recorder: Recorder;

  readonly #element: TileMergeGame;
  readonly #host: Host;
  readonly #connection = new AbortController();
  readonly #holds = new Set<KeptGame>();
  #page?: KeptGame;
  #resumes = false;
  /** The name of the save that was open at the last `resume()`. */
  #offeredTo?: string;
  #board: OwnGame;
  /** When the player last changed the board, in any tab. It is -1 once another game comes to it. */
  #changedAt = -1;

  constructor(element: TileMergeGame, host: Host) {
    this.#element = element;
    this.#host = host;
    const { signal } = this.#connection;
    this.recorder = new Recorder(element, host, signal);
    this.#board = element.access.own;
    const onChange = ({ detail }: OwnGameEvent): void => {
      this.#noteBoard(detail);
      // Resume again if another save was opened, or if `no-storage` or a guest game prevented it.
      if (detail.saveName !== this.#offeredTo) this.resume();
    };
    element.addEventListener('own-game', onChange as EventListener, { signal });
    if (host.isStored)
      addEventListener('storage', (event) => this.#followDeletion(event), { signal });
  }

  hold(): KeptGame {
    const { recorder } = this;
    const hold: KeptGame = {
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
      stop: () => this.#release(hold),
    };
    this.#holds.add(hold);
    return hold;
  }

  /** Repeated calls of `keep()` return the same object. */
  holdForPage({ resume = false }: KeepOptions): KeptGame {
    if (this.#page) return this.#page;
    this.#resumes = resume;
    queueMicrotask(() => this.resume());
    return (this.#page = this.hold());
  }

  releaseForPage(): void {
    this.#page?.stop();
  }

  /** With the `resume` option, gives the element any later game and best score from the history. */
  resume(): void {
    this.#offeredTo = undefined;
    const isBarred = this.#host.isStored && this.#element.noStorage;
    if (!this.#resumes || !this.#host.isReady() || isBarred) return;
    this.#element.access.offer((own) => {
      this.#offeredTo = own.saveName;
      this.recorder.flush();
      // An offer first reads the newest save, and the event about that comes only afterwards.
      this.#noteBoard(own);
      return this.#host.offerFor(own, this.#changedAt);
    });
  }

  dropErased(isErased: IsErased, isErasedBest: (best: number) => boolean): void {
    this.recorder.drop(isErased);
    const { game } = this.#board;
    this.#element.access.dropErased(isErased, isErasedBest);
    // An erased board is dealt afresh, but that is not the player's choice.
    if (this.#board.game !== game) this.#changedAt = -1;
  }

  #noteBoard(own: OwnGame): void {
    if (own.game === this.#board.game) return;
    const isNewGame = own.saveName === this.#board.saveName && own.game.moves === 0;
    this.#changedAt = isNewGame || idOf(own) === idOf(this.#board) ? Date.now() : -1;
    this.#board = own;
  }

  /**
   * A tab that was held up can save an erased game once more, and deletes it when it hears of the
   * erasure. If this element took it up meanwhile, it follows that deletion.
   */
  #followDeletion({ key, oldValue, newValue }: StorageEvent): void {
    if (newValue !== null) return;
    const host = this.#host;
    const { reader, games } = host;
    const { own } = this.#element.access;
    const { entry, name } = parseKey(key ?? '') ?? {};
    const identity = identityFor(reader, own);
    if (name !== own.saveName || !identity || !own.isStored || !host.isReady()) return;

    this.recorder.flush();
    const { game, best } = own;
    const isGameErased = entry === 'game' && host.admit(identity, game) === undefined;
    const isBestErased =
      entry === 'best' && best <= Number(oldValue) && best > bestOf(reader, games, name, best);
    if (!isGameErased && !isBestErased) return;
    // This element may have saved that score again.
    if (isBestErased) lowerBests(reader, games, (save, score) => save === name && score === best);
    this.dropErased(
      (_, each) => isGameErased && each === game,
      (score) => isBestErased && score === best,
    );
    this.resume();
  }

  #release(hold: KeptGame): void {
    if (!this.#holds.delete(hold)) return;
    if (hold === this.#page) [this.#page, this.#resumes] = [undefined, false];
    if (this.#holds.size > 0) return;
    const { recorder } = this;
    recorder.flushWithClock();
    void this.#host.ready.then(() => recorder.flush());
    this.#connection.abort();
    this.#host.onReleased();
  }
}
