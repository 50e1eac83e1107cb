// The demo's own storage. Nothing here throws, whether storage is blocked or full.
// Each fact has a key to itself, so that two tabs never write over each other's data and damage
// stays small. Later releases must read these keys as they are: a new format takes a new version.

const PREFIX = 'tile-merge-demo:1:';

/** What storage has refused. It is read from here, and tried again at each write. */
const unsaved = new Map<string, string>();

/** Runs `action` on `localStorage`. Returns `undefined` if that is blocked. */
export function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

export function read(name: string): string | undefined {
  return unsaved.get(name) ?? withStorage((storage) => storage.getItem(PREFIX + name)) ?? undefined;
}

/** The stored JSON, or `undefined` if it is missing or fails the check. */
export function readJson<Value>(
  name: string,
  isValid: (value: unknown) => value is Value,
): Value | undefined {
  try {
    const value: unknown = JSON.parse(read(name) ?? '');
    return isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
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

export function writeJson(name: string, value: unknown): void {
  const text = JSON.stringify(value);
  if (text !== read(name)) write(name, text);
}

export function remove(name: string): void {
  unsaved.delete(name);
  withStorage((storage) => storage.removeItem(PREFIX + name));
}

/** Whether every write so far has reached storage. */
export function isAllSaved(): boolean {
  return unsaved.size === 0;
}

/** What follows `start` in each stored name that begins with it. */
export function namesAfter(start: string): string[] {
  const stored = (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])]
    .filter((name) => name.startsWith(start))
    .map((name) => name.slice(start.length));
}

/** Calls `listener` when another tab has written, until `signal` aborts. */
export function onOtherTabWrite(listener: () => void, signal?: AbortSignal): void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) listener();
  };
  addEventListener('storage', onStorage, { signal });
}
