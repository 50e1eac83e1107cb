import type { TileMergeGame } from '../elements/game/index.js';
import type { IsErased, Offer, OwnGame, OwnGameEvent } from '../shared/own-game.js';
import { Recorder, type RecorderHost } from './recorder.js';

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
  offerFor(own: OwnGame): Offer;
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

  constructor(element: TileMergeGame, host: Host) {
    this.#element = element;
    this.#host = host;
    const { signal } = this.#connection;
    this.recorder = new Recorder(element, host, signal);
    // Resume again if another save was opened, or if `no-storage` or a guest game prevented it.
    const onChange = ({ detail }: OwnGameEvent): void => {
      if (detail.saveName !== this.#offeredTo) this.resume();
    };
    element.addEventListener('own-game', onChange as EventListener, { signal });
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
      return this.#host.offerFor(own);
    });
  }

  dropErased(isErased: IsErased, isErasedBest: (best: number) => boolean): void {
    this.recorder.drop(isErased);
    this.#element.access.dropErased(isErased, isErasedBest);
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
