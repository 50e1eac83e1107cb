import { move, type Direction, type Game } from '../../../../core/src/index.js';
import type { TileMergeGame } from '../game/index.js';

const SLOWEST_PAUSE_MS = 320;

/** Gives no direction, which stops the run, when no move is left or the solver has failed. */
type Advise = (game: Game, signal: AbortSignal) => Promise<Direction | undefined>;

/** A game that is not defined yet has no phase. */
export const canPlay = ({ phase, paused }: TileMergeGame): boolean =>
  Boolean(phase) && phase !== 'over' && !paused;

/** Whether the game would play this key, or begin a swipe with this touch. */
function wouldPlay(event: Event, game: TileMergeGame): boolean {
  const path = event.composedPath() as Partial<Element>[];
  const isWithin = (selector: string): boolean => path.some((node) => node.matches?.(selector));
  if (event.type === 'pointerdown') return path.includes(game) && isWithin('tm-board');

  const { key, ctrlKey, metaKey, altKey } = event as KeyboardEvent;
  const isPlayingKey = /^(Arrow\w+|\p{L})$/u.test(key) && !(ctrlKey || metaKey || altKey);
  const isTyping = isWithin('input, textarea, select, :read-write');
  return isPlayingKey && !isTyping && (game.globalKeys || path.includes(game));
}

/** One run of Watch: the solver plays on as a guest until anything else happens. */
export class Autoplay {
  readonly #game: TileMergeGame;
  readonly #advise: Advise;
  readonly #getSpeed: () => number;
  readonly #run = new AbortController();
  #timer?: ReturnType<typeof setTimeout>;
  #isResting = false;
  /**
   * The game after this run's last move. If the element shows another, something else changed it.
   */
  #expected: Game;

  /** Input inside `controls`, such as the speed button, does not stop the run. */
  constructor(
    game: TileMergeGame,
    controls: Element,
    advise: Advise,
    getSpeed: () => number,
    onStop: () => void,
  ) {
    this.#game = game;
    this.#advise = advise;
    this.#getSpeed = getSpeed;
    if (game.phase === 'won') game.play();
    this.#expected = game.game;

    const { signal } = this.#run;
    const page = game.ownerDocument;
    const stopOnInput = (event: Event): void => {
      const { key = 'Enter' } = event as Partial<KeyboardEvent>;
      const isForControls = event.composedPath().includes(controls) && [' ', 'Enter'].includes(key);
      // Tab and Shift are how a keyboard reaches the speed control.
      if (isForControls || key === 'Tab' || key === 'Shift') return;
      this.stop();
      // A key that stops the solver must not also play a move in the solver's game.
      if (!wouldPlay(event, game)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    page.addEventListener('keydown', stopOnInput, { signal, capture: true });
    page.addEventListener('pointerdown', stopOnInput, { signal, capture: true });
    const stopIfDisturbed = (): void => {
      if (!this.#isUndisturbed()) this.stop();
    };
    const resume = (): void => {
      if (this.#isResting) this.#think();
    };
    game.addEventListener('game-change', stopIfDisturbed, { signal });
    game.addEventListener('game-over', () => this.stop(), { signal });
    page.addEventListener('visibilitychange', resume, { signal });
    signal.addEventListener('abort', onStop);
    this.#think();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#run.abort();
  }

  #isUndisturbed(): boolean {
    const { guest, game } = this.#game;
    return guest && `${game.cells}` === `${this.#expected.cells}`;
  }

  #think(): void {
    this.#isResting = this.#game.ownerDocument.hidden;
    if (this.#isResting) return;
    void this.#advise(this.#expected, this.#run.signal).then((direction) => this.#play(direction));
  }

  #play(direction: Direction | undefined): void {
    const game = this.#game;
    if (this.#run.signal.aborted) return;
    // Checked last of all, so that no move can ever land in the player's own game.
    if (!direction || !canPlay(game) || !this.#isUndisturbed()) return this.stop();

    this.#timer = setTimeout(() => this.#think(), SLOWEST_PAUSE_MS / this.#getSpeed());
    this.#expected = move(this.#expected, direction);
    game.move(direction);
    if (game.phase === 'won') game.play();
  }
}
