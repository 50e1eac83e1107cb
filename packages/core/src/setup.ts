import { formatPosition, isPowerOfTwo, parsePosition } from './position.js';
import { invalidValue } from './invalid-value.js';

export interface Setup {
  /** Cells a side, from 3 to 8. The default is 4. */
  readonly size: number;
  /** The tile that wins: a power of two from 8 to 2^31. The default is 2048, or 256 on 3x3. */
  readonly target: number;
  /** Any text up to 100 characters. The default is random. */
  readonly seed: string;
  /** A position to begin from, with no tiles dealt. It overrides `size`. */
  readonly start?: string;
}

const MAX_SEED_LENGTH = 100;
const MAX_TARGET = 2 ** 31;

function resolveSize(given: number): number {
  const size = Number(given);
  if (Number.isInteger(size) && size >= 3 && size <= 8) return size;
  throw invalidValue('size', 'a whole number from 3 to 8', given);
}

function resolveTarget(given: number | undefined, size: number, start?: number[]): number {
  const least = Math.max(8, 2 * Math.max(0, ...(start ?? [])));
  const most = start ? MAX_TARGET : Math.min(MAX_TARGET, 2 ** (size * size + 1));
  const target = Number(given ?? Math.max(least, size === 3 ? 256 : 2048));
  if (isPowerOfTwo(target, least, most)) return target;
  throw invalidValue('target', `a power of two from ${least} to ${most}`, given);
}

function resolveSeed(given: string): string {
  const seed = String(given);
  // A character is one or two code units, so the cut keeps huge text from being counted.
  const length = [...seed.slice(0, 2 * MAX_SEED_LENGTH + 1)].length;
  if (length <= MAX_SEED_LENGTH && typeof given !== 'object') return seed;
  throw invalidValue('seed', `text of at most ${MAX_SEED_LENGTH} characters`, seed);
}

/** Checks a setup and fills in its defaults. */
export function resolveSetup(given: Partial<Setup>): Setup {
  const start = given.start == null ? undefined : parsePosition(given.start);
  const size = resolveSize(start ? Math.sqrt(start.length) : (given.size ?? 4));
  return {
    size,
    target: resolveTarget(given.target, size, start),
    seed: resolveSeed(given.seed ?? Math.random().toString(36).slice(2, 10)),
    ...(start && { start: formatPosition(start) }),
  };
}
