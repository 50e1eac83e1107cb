// The demo's own storage. Nothing here throws, whether storage is blocked or full.
// Each fact has a key to itself, so that two tabs never write over each other's data and damage
// stays small. Later releases must read these keys as they are: a new format takes a new version.

import { withStorage } from 'tile-merge-game/page';

const PREFIX = 'tile-merge-demo:1:';

/** Values that storage has refused. Reads use them, and each write tries them again. */
const unsaved = new Map<string, string>();

export function read(name: string): string | undefined {
  return unsaved.get(name) ?? withStorage((storage) => storage.getItem(PREFIX + name)) ?? undefined;
}

export function write(name: string, text: string): void {
  unsaved.set(name, text);
  for (const [unsavedName, unsavedText] of unsaved) {
    withStorage((storage) => {
      storage.setItem(PREFIX + unsavedName, unsavedText);
      unsaved.delete(unsavedName);
    });
  }
}

/** Whether every write so far has reached storage. */
export function isAllSaved(): boolean {
  return unsaved.size === 0;
}

export function remove(name: string): void {
  unsaved.delete(name);
  withStorage((storage) => storage.removeItem(PREFIX + name));
}

/** The name in one of this site's keys. */
export const nameOf = (key: string | null): string | undefined =>
  key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;

/** The name of each key that is stored. */
export function names(): string[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys.flatMap((key) => nameOf(key) ?? []);
}
