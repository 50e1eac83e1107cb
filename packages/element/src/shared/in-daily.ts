/**
 * What `<tm-daily>` tells its game. It is a private property, so the page's attributes stay as they
 * are.
 */
export interface InDaily {
  readonly seed: string;
  readonly storageKey: string;
  /** Whether the day has its result, so that any game on the board is practice. */
  readonly hasResult: boolean;
  /** The best score of all the days, not counting the attempt that is under way. */
  readonly best: number;
  /** For the title: which game this is, and what is special about it. */
  readonly label: string;
  readonly pitch: string;
}
