// The element's own saves. Games are read and written through an element. Only listing and
// deleting them goes to storage, by the key format in docs/saves.md.

import type { Setup } from '../../packages/core/src/index.js';
import { TileMergeGame } from '../../packages/element/src/index.js';
import { withStorage } from '../page/storage.js';
import { dailyDateOf } from './dates.js';

/** A key of any entry, with no `storage-key` and no start position: the play page's kind. */
const KEY = /^tile-merge:1:[^:]+:\["",(\d),\d+,(?:null|"([^"]*)"),null\]$/;

export interface SaveEntry {
  readonly key: string;
  readonly text: string;
  /** Its daily game's date. A classic game has none. */
  readonly date?: string;
}

/** Every stored entry of the classic and daily games. */
export function listSaveEntries(): SaveEntry[] {
  const stored = withStorage((storage) => Object.entries<string>(storage)) ?? [];
  return stored.flatMap(([key, text]) => {
    const [, size, seed] = KEY.exec(key) ?? [];
    const date = dailyDateOf({ size: Number(size), seed });
    const isClassic = size !== undefined && seed === undefined;
    return isClassic || date ? [{ key, text, date }] : [];
  });
}

export function removeSaveEntry({ key }: SaveEntry): void {
  withStorage((storage) => storage.removeItem(key));
}

/** Opens a setup's save in an element that is not shown. The one on the page follows any change. */
export function withSave<Result>(
  setup: Partial<Pick<Setup, 'size' | 'seed'>>,
  action: (element: TileMergeGame) => Result,
): Result {
  const element = Object.assign(new TileMergeGame(), setup, { hidden: true });
  document.body.append(element);
  try {
    return action(element);
  } finally {
    element.remove();
  }
}
