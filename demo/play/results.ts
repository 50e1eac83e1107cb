import type { Game } from '../../packages/core/src/index.js';
import { namesFrom, read, watch, write } from '../page/storage.js';

/** The furthest that the player got in one game. */
export interface Result {
  /** When it was first played, in milliseconds since 1970. */
  readonly began: number;
  readonly score: number;
  readonly tile: number;
  readonly won: boolean;
}

const NAME_START = 'result:';

function parse(text: string | undefined): Result | undefined {
  try {
    const { began, score, tile, won } = JSON.parse(text ?? '');
    const areCounts = [began, score, tile].every((n) => Number.isSafeInteger(n) && n >= 0);
    return areCounts && typeof won === 'boolean' ? { began, score, tile, won } : undefined;
  } catch {
    return undefined;
  }
}

function furthest(one: Result, other = one): Result {
  return {
    began: Math.min(one.began, other.began),
    score: Math.max(one.score, other.score),
    tile: Math.max(one.tile, other.tile),
    won: one.won || other.won,
  };
}

/**
 * One result for each game that the player has moved in. A game is known by its deal, so it stays
 * one game through undos, reloads, other tabs and second tries of the daily game.
 */
export class Results {
  readonly #byName = new Map<string, Result>();
  /** What storage has refused so far. */
  readonly #unsaved = new Set<string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    for (const name of namesFrom(NAME_START)) this.#takeUp(name);
    watch((name) => {
      if (!name.startsWith(NAME_START)) return;
      this.#takeUp(name);
      onChange();
    });
  }

  /** Oldest first. */
  get all(): Result[] {
    return [...this.#byName.values()].sort((a, b) => a.began - b.began);
  }

  note({ setup, score, cells }: Game, won: boolean): void {
    const name = `${NAME_START}${setup.size}:${setup.seed}`;
    this.#takeUp(name);
    const known = this.#byName.get(name);
    const result = furthest({ began: Date.now(), score, tile: Math.max(...cells), won }, known);
    if (JSON.stringify(result) === JSON.stringify(known)) return;

    this.#byName.set(name, result);
    for (const unsaved of this.#unsaved.add(name)) {
      if (write(unsaved, JSON.stringify(this.#byName.get(unsaved)))) this.#unsaved.delete(unsaved);
    }
    this.#onChange();
  }

  #takeUp(name: string): void {
    const stored = parse(read(name));
    if (stored) this.#byName.set(name, furthest(stored, this.#byName.get(name)));
  }
}
