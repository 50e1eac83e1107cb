/** The part of `Storage` that saves need. Any method may throw. */
export interface SaveStorage extends Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  keys(): string[];
}

/** What another tab wrote. By the time its event arrives, storage may hold something else. */
export type Write = Partial<Pick<StorageEvent, 'key' | 'oldValue' | 'newValue'>>;

type Watcher = (write: Write) => void;

const watchers = new Set<Watcher>();
let isNotifying = false;

/** The `storage` event skips the page that wrote, so its other games are told here. */
function notifyWatchers(): void {
  if (isNotifying || watchers.size < 2) return;
  isNotifying = true;
  queueMicrotask(() => {
    isNotifying = false;
    for (const watcher of watchers) watcher({});
  });
}

// Even reading `localStorage` throws in a sandboxed frame, so it is read only inside the methods.
export const browserStorage: SaveStorage = {
  keys: () => Object.keys(localStorage),
  getItem: (key) => localStorage.getItem(key),
  setItem(key, value) {
    localStorage.setItem(key, value);
    notifyWatchers();
  },
  removeItem(key) {
    localStorage.removeItem(key);
    notifyWatchers();
  },
};

/** Calls `watcher` whenever someone else may have written, until `signal` aborts. */
export function watchStorage(watcher: Watcher, signal: AbortSignal): void {
  watchers.add(watcher);
  signal.addEventListener('abort', () => watchers.delete(watcher));
  addEventListener('storage', watcher, { signal });
  // A frozen tab misses storage events, and a tab that is left has a last chance to save.
  document.addEventListener('visibilitychange', () => watcher({}), { signal });
}
