/** A visitor who makes no move still gets the offline files after this long. */
const IDLE_MS = 4000;

/** When a page was built, or 0 for an earlier release's page, which does not say. */
const buildTimeOf = (page = ''): number => Number(/"built-at" content="(\d+)/.exec(page)?.[1] ?? 0);

/**
 * A page that bypassed the service worker, as after a hard reload, may be newer than the cached
 * one. This deletes the older page, which could not show this release's games. Resolves to whether
 * there was one.
 */
async function deleteOlderPage(): Promise<boolean> {
  const own = Number(document.querySelector<HTMLMetaElement>('meta[name=built-at]')?.content);
  const anyRevision = { ignoreSearch: true, ignoreVary: true };
  let wasThere = false;
  for (const name of (await caches.keys()).filter((each) => each.startsWith('tile-merge'))) {
    const cache = await caches.open(name);
    for (const page of await cache.keys('index.html', anyRevision)) {
      const text = await (await cache.match(page, { ignoreVary: true }))?.text();
      if (buildTimeOf(text) < own) wasThere = await cache.delete(page, { ignoreVary: true });
    }
  }
  return wasThere;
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
