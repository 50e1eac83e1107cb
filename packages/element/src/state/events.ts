import { toRecord, type Direction } from '../../../core/src/index.js';
import { isWin, type Cause, type Change, type Phase, type PlayState } from './play-state.js';

interface Details {
  'game-change': { readonly cause: Cause; readonly direction?: Direction };
  'score-change': { readonly score: number; readonly delta: number; readonly best: number };
  'phase-change': { readonly phase: Phase };
  'game-won': { readonly score: number; readonly record: string };
  'game-over': { readonly score: number; readonly record: string };
}

/** The game's events by name. `guest` tells a loaded game from the player's own. */
export type TileMergeEventMap = {
  [Type in keyof Details]: CustomEvent<Details[Type] & { readonly guest: boolean }>;
};

/** Turns changes into events, and delivers them in order even when a listener causes more. */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #waiting: Event[] = [];
  #delivering = false;
  #phase: Phase = 'title';

  constructor(target: EventTarget) {
    this.#target = target;
  }

  add(change: Change, { phase, best, guest }: PlayState): void {
    const { before, after, cause, direction } = change;
    const { score } = after;
    const add = <Type extends keyof Details>(type: Type, detail: Details[Type]): void => {
      const init = { detail: { ...detail, guest }, bubbles: true, composed: true };
      this.#waiting.push(new CustomEvent(type, init));
    };

    if (cause) add('game-change', { cause, ...(direction && { direction }) });
    if (score !== before.score) add('score-change', { score, delta: score - before.score, best });
    if (phase !== this.#phase) add('phase-change', { phase });
    if (isWin(change)) add('game-won', { score, record: toRecord(after) });
    if (cause === 'move' && phase === 'over') add('game-over', { score, record: toRecord(after) });
    this.#phase = phase;
  }

  deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    for (let event; (event = this.#waiting.shift());) this.#target.dispatchEvent(event);
    this.#delivering = false;
  }
}
