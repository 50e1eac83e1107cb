/** A visitor who makes no move still gets the offline files after this long. */
const IDLE_MS = 4000;

/**
 * A page that came past the worker, as after a hard reload, may be newer than the cached one. That
 * one must not come back, since it would show none of the games that this release stores.
 * Resolves to whether there was one.
 */
async function deleteOlderPage(): Promise<boolean> {
  const script = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  const names = (await caches.keys()).filter((name) => name.startsWith('tile-merge'));
  const own = await Promise.all(names.map((name) => caches.open(name)));
  const anyRevision = { ignoreSearch: true, ignoreVary: true };
  const pages = await Promise.all(own.map((cache) => cache.matchAll('index.html', anyRevision)));
  const texts = await Promise.all(pages.flat().map((page) => page.text()));
  if (texts.length === 0 || texts.some((text) => text.includes(script))) return false;
  await Promise.all(own.map((cache) => cache.delete('index.html', anyRevision)));
  return true;
}

const firstMoveOrIdle = (): Promise<void> =>
  new Promise((resolve) => {
    setTimeout(resolve, IDLE_MS);
    addEventListener('game-change', ({ detail }) => detail.cause === 'move' && resolve());
  });

export async function registerServiceWorker(): Promise<void> {
  // Only the built site names a worker, so the source that `npm start` serves is never cached.
  const address = document.querySelector<HTMLMetaElement>('meta[name=service-worker]')?.content;
  if (!address) return;
  const waiting = firstMoveOrIdle();
  try {
    const { serviceWorker } = navigator;
    const hasLostOfflineGame = await deleteOlderPage();
    // A first worker fetches the whole site, which must not slow the game's start.
    if (!hasLostOfflineGame && !serviceWorker.controller) await waiting;
    const registration = await serviceWorker.register(address);
    if (hasLostOfflineGame) await registration.update();
  } catch {
    // A private window or plain HTTP has no worker, and the game then just needs the network.
  }
}
