// The demo's own storage. Nothing here throws, whether storage is blocked or full.
// Each fact has a key to itself, so that two tabs never write over each other's data and damage
// stays small. Later releases must read these keys as they are: a new format takes a new version.

const PREFIX = 'tile-merge-demo:1:';

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function read(name: string): string | undefined {
  return attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;
}

/** Returns whether the text was stored. */
export function write(name: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** The stored names that begin with `start`. */
export function namesStartingWith(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** Calls `listener` with each name that another tab writes. */
export function onOtherTabWrite(listener: (name: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
