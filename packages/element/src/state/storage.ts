/** The part of `Storage` that saves need. Either method may throw. */
export type Store = Pick<Storage, 'getItem' | 'setItem'>;

const watchers = new Set<() => void>();
let notifying = false;

/** The `storage` event skips the page that wrote, so its other games are told here. */
function notifyWatchers(): void {
  if (notifying || watchers.size < 2) return;
  notifying = true;
  queueMicrotask(() => {
    notifying = false;
    for (const watcher of watchers) watcher();
  });
}

// Merely naming `localStorage` throws in a sandboxed frame, so it is named only when used.
export const browserStore: Store = {
  getItem: (key) => localStorage.getItem(key),
  setItem(key, value) {
    localStorage.setItem(key, value);
    notifyWatchers();
  },
};

/** Calls `watcher` whenever someone else may have written, until `signal` aborts. */
export function watchStore(watcher: () => void, signal: AbortSignal): void {
  watchers.add(watcher);
  signal.addEventListener('abort', () => watchers.delete(watcher));
  addEventListener('storage', watcher, { signal });
  // A frozen tab misses storage events, and a tab that is left has a last chance to save.
  document.addEventListener('visibilitychange', watcher, { signal });
}
