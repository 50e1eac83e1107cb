import { invalidValue } from './invalid-value.js';

export type Direction = 'up' | 'right' | 'down' | 'left';

/** A direction's index here is its code in a record, so the order is fixed for ever. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

export function codeOf(direction: Direction): number {
  const code = DIRECTIONS.indexOf(direction);
  if (code < 0) throw invalidValue('direction', 'up, right, down or left', direction);
  return code;
}
