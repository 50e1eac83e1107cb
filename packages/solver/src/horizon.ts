/** The number of moves that a `chance` looks ahead: it is the chance of lasting this many more. */
export function horizonOf(size: number): number {
  if (size === 3) return 50;
  return size === 4 ? 100 : 10;
}
