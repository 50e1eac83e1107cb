/** `refused`: the browser would neither share nor copy, as on plain HTTP. */
export type ShareOutcome = 'shared' | 'copied' | 'refused';

/** Opens a phone's share sheet. Elsewhere it copies, which is what a desktop's user expects. */
export async function shareText(text: string): Promise<ShareOutcome> {
  if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      // The player closed the sheet, or tapped twice.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'shared';
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}
