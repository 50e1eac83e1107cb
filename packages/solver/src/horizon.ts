/** For how many more moves a `chance` is the chance of lasting, on a board with this many rows. */
export function horizonOf(size: number): number {
  if (size === 3) return 50;
  return size === 4 ? 100 : 10;
}
