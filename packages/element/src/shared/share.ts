// The text of a result, and the ways to send it.

import { emojiBoard } from './emoji-board.js';

const RIGHT_TO_LEFT_MARK = '\u200f';

export interface SharedResult {
  /** The game's name and what was played, for the first line. */
  readonly name: string;
  readonly subject: string;
  readonly lines: readonly string[];
  /** The last board, which is drawn in emoji. */
  readonly cells?: readonly number[];
  /** A line to stand below the board. */
  readonly note?: string;
  readonly link: string;
  /** Whether the words are written from right to left. */
  readonly rtl?: boolean;
}

/** A result as text to post. It gives no move away. */
export function formatResult(result: SharedResult): string {
  const { name, subject, lines, cells, note, link, rtl } = result;
  // A line that began with a Latin name would be laid out from the left.
  const mark = rtl ? RIGHT_TO_LEFT_MARK : '';
  const heading = `${mark}${name} ·${mark} ${subject}`;
  return [heading, ...lines, cells && emojiBoard(cells, { rtl }), note, link]
    .filter(Boolean)
    .join('\n');
}

/** `refused`: the browser would neither share nor copy, as on plain HTTP. */
export type ShareOutcome = 'shared' | 'copied' | 'refused';

export async function copyText(text: string): Promise<ShareOutcome> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}

/** Opens the browser's share sheet, or copies where there is none. */
export async function shareText(text: string): Promise<ShareOutcome> {
  if (!navigator.share) return copyText(text);
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // The player closed the sheet, or tapped twice.
    const wasSeen = ['AbortError', 'InvalidStateError'].includes((error as Error).name);
    return wasSeen ? 'shared' : copyText(text);
  }
}
