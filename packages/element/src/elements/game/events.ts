import { toRecord, type Direction } from '../../../../core/src/index.js';
import type { OwnGameChange } from '../../shared/own-game.js';
import type { Cause, Change, Ending, Phase } from './state/change.js';

interface Details {
  'game-change': {
    readonly cause: Cause;
    readonly direction?: Direction;
    readonly merged: readonly number[];
  };
  'score-change': { readonly score: number; readonly delta: number; readonly best: number };
  'phase-change': { readonly phase: Phase };
  'game-won': { readonly score: number; readonly record: string };
  'game-over': { readonly score: number; readonly record: string; readonly reason: Ending };
  'game-settings-change': object;
}

/** The game's events by name. `guest` tells a loaded game from the player's own. */
export type TileMergeEventMap = {
  [Type in keyof Details]: CustomEvent<Details[Type] & { readonly guest: boolean }>;
};

/** Turns changes into events, and delivers them in order even when a listener causes more. */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #waiting: Event[] = [];
  #isDelivering = false;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  add<Type extends keyof Details>(type: Type, detail: Details[Type], guest: boolean): void {
    const init = { detail: { ...detail, guest }, bubbles: true, composed: true };
    this.#waiting.push(new CustomEvent(type, init));
  }

  addOwnGame(detail: OwnGameChange): void {
    this.#waiting.push(new CustomEvent('own-game', { detail }));
  }

  addChange(change: Change): void {
    const { before, after, cause, direction, merged = [], phase, ending, best, guest } = change;
    const { score } = after;
    const delta = score - before.score;
    // Copy the list, so that a listener cannot change what speech and motion read later.
    const details = { merged: [...merged], ...(direction && { direction }) };
    if (cause) this.add('game-change', { cause, ...details }, guest);
    if (delta) this.add('score-change', { score, delta, best }, guest);
    if (phase !== change.phaseBefore) this.add('phase-change', { phase }, guest);
    if (change.wins) this.add('game-won', { score, record: toRecord(after) }, guest);
    if (ending) this.add('game-over', { score, record: toRecord(after), reason: ending }, guest);
  }

  deliver(): void {
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    // The loop also reaches the events that its listeners add.
    for (const event of this.#waiting) this.#target.dispatchEvent(event);
    this.#waiting.length = 0;
    this.#isDelivering = false;
  }
}
