/** How long a page stays empty for its theme or language. After that, it changes when they come. */
export const APPEARANCE_WAIT_MS = 2000;

/** What `work` gives, or nothing if it takes longer than that. */
export const atMost = <Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> =>
  Promise.race([work, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);
