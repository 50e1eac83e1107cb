// The demo's own storage. Nothing here throws, whether storage is blocked or full.
// Each fact has a key to itself, so that two tabs never write over each other's news and damage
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

/** Gives whether the text was stored. */
export function write(name: string, text: string): boolean {
  return attempt(() => (localStorage.setItem(PREFIX + name, text), true)) ?? false;
}

/** The stored names that begin with `start`. */
export function namesFrom(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** Calls `listener` with each name that another tab writes. */
export function watch(listener: (name: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
