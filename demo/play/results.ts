import type { Game } from '../../packages/core/src/index.js';
import { namesStartingWith, read, onOtherTabWrite, write } from '../page/storage.js';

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

function mergeResults(one: Result, other = one): Result {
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
  /** The names whose last write failed. */
  readonly #unsaved = new Set<string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    for (const name of namesStartingWith(NAME_START)) this.#reload(name);
    onOtherTabWrite((name) => {
      if (!name.startsWith(NAME_START)) return;
      this.#reload(name);
      onChange();
    });
  }

  /** Oldest first. */
  get all(): Result[] {
    return [...this.#byName.values()].sort((a, b) => a.began - b.began);
  }

  record({ setup, score, cells }: Game, won: boolean): void {
    const name = `${NAME_START}${setup.size}:${setup.seed}`;
    this.#reload(name);
    const known = this.#byName.get(name);
    const result = mergeResults({ began: Date.now(), score, tile: Math.max(...cells), won }, known);
    if (JSON.stringify(result) === JSON.stringify(known)) return;

    this.#byName.set(name, result);
    this.#unsaved.add(name);
    for (const unsaved of this.#unsaved) {
      if (write(unsaved, JSON.stringify(this.#byName.get(unsaved)))) this.#unsaved.delete(unsaved);
    }
    this.#onChange();
  }

  #reload(name: string): void {
    const stored = parse(read(name));
    if (stored) this.#byName.set(name, mergeResults(stored, this.#byName.get(name)));
  }
}
