import {
  createGame,
  parseRecord,
  type Game,
  type ParseOptions,
  type ParseResult,
  type Setup,
} from '../../../../../core/src/index.js';
import { invalidValue } from '../../../../../core/src/internal.js';
import type { Warn } from '../../../shared/warn.js';

/**
 * The setup and the move limit. `setup` has its defaults filled in, but no seed if deals are
 * random.
 */
export interface Rules {
  readonly setup: Partial<Setup>;
  readonly maxMoves?: number;
}

/** The rules as an embedder gives them. Any value may be bad. */
export interface GivenRules extends Partial<Setup> {
  readonly maxMoves?: number;
}

// A field is checked against those before it: what a target may be depends on the board.
const SETUP_FIELDS = ['start', 'size', 'target', 'seed'] as const;
export const RULE_FIELDS = [...SETUP_FIELDS, 'maxMoves'] as const;

/** Templates and frameworks write an empty attribute for a value that they do not have. */
const isGiven = (value: unknown): boolean => (value ?? '') !== '';

/** A whole number of at least `least`, or `undefined` with a warning where something else is given. */
export function checkCount(
  name: string,
  given: unknown,
  least: number,
  warn: Warn,
): number | undefined {
  if (!isGiven(given)) return undefined;
  const count = typeof given === 'string' ? Number(given) : (given as number);
  if (Number.isSafeInteger(count) && count >= least) return count;
  warn(invalidValue(name, `a whole number from ${least}`, given).message);
  return undefined;
}

/** Drops each bad value with a warning, and fills in the defaults. */
export function checkRules(given: GivenRules, warn: Warn): Rules {
  let accepted: Partial<Setup> = {};
  for (const field of SETUP_FIELDS) {
    if (!isGiven(given[field])) continue;
    try {
      const tried = { ...accepted, [field]: given[field] };
      createGame(tried);
      accepted = tried;
    } catch (error) {
      warn((error as RangeError).message);
    }
  }
  const { size, target, start, seed } = createGame(accepted).setup;
  return {
    setup: { size, target, start, ...('seed' in accepted && { seed }) },
    maxMoves: checkCount('max-moves', given.maxMoves, 1, warn),
  };
}

/** The first field in which the game's setup differs from `setup`, if there is one. */
export function mismatchOf(game: Game, setup: Partial<Setup>): keyof Setup | undefined {
  return SETUP_FIELDS.find((field) => field in setup && game.setup[field] !== setup[field]);
}

export interface RestoreOptions extends ParseOptions {
  /** The best score rises to this. */
  readonly best?: number;
}

export type RestoreResult =
  | ParseResult
  | {
      readonly ok: false;
      readonly error: { readonly code: 'other-setup'; readonly message: string };
    };

/** Parses a record, and refuses one that could not have been played under these rules. */
export function parseForRules(record: string, rules: Rules, options?: ParseOptions): RestoreResult {
  const { setup, maxMoves = Infinity } = rules;
  const result = parseRecord(record, options);
  if (!result.ok) return result;
  const field = mismatchOf(result.game, setup);
  if (field) {
    const message = `The record's ${field} is ${result.game.setup[field] ?? 'none'}, not ${setup[field] ?? 'none'}`;
    return { ok: false, error: { code: 'other-setup', message } };
  }
  return result.game.moves > maxMoves ? parseRecord(record, { maxMoves }) : result;
}
