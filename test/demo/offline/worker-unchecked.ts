// The second service worker that was released, unchanged, which browsers may still have. It does not
// check what it caches.

import { clientsClaim, copyResponse } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. A file with a hash in its name needs no revision. */
declare const FILES: { url: string; revision: string | null }[];

const { registration } = self;
const { scope } = registration;
/** Caches belong to a whole origin, which may hold the site under several paths. */
const cacheName = `tile-merge-files ${scope}`;

const precache = new PrecacheController({ cacheName });
precache.addToCacheList(FILES);

const ownFiles = new PrecacheRoute(precache, {
  ignoreURLParametersMatching: [/(?:)/],
  urlManipulation: ({ url }) =>
    ['/index.html', '.html'].map((ending) => new URL(url.pathname.replace(/\/?$/, ending), url)),
});
registerRoute(ownFiles.match, (options) => {
  const event = options.event as FetchEvent;
  if (options.request.mode === 'navigate') {
    // Offline, the refill fails until a later visit.
    event.waitUntil(Promise.allSettled([deleteOldFiles(event), refill()]));
  }
  return ownFiles.handler.handle(options);
});

// What an open tab of an earlier release loads late.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}chunks/`),
  async ({ request }) =>
    (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request),
);

/** Another app on the origin may have cleared the caches. */
async function refill(): Promise<void> {
  const cache = await caches.open(cacheName);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !cached.has(key));
  if (missing.length === 0) return;
  // If the host has another release by now, that one's worker fills the cache.
  await registration.update();
  if (!isNewest()) return;
  for (const [url, key] of missing) {
    const response = await fetch(url, { cache: 'reload' });
    // A browser refuses a redirected response for a page, and a copy is not marked as one.
    if (response.ok) await cache.put(key, await copyResponse(response));
  }
}

const isNewest = (): boolean => !registration.installing && !registration.waiting;

async function deleteOldFiles(event: FetchEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  const isAlone = tabs.every(({ id }) => id === event.resultingClientId);
  if (isAlone && isNewest()) await precache.activate(event);
}

/** The worker of release 0.1.0 had caches of its own. */
async function earlierCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(`tile-merge ${scope} `));
}

self.addEventListener('install', (event) => {
  const install = async (): Promise<void> => {
    await precache.install(event);
    // Only that worker can serve its own tabs, so it stays until they close.
    if ((await earlierCaches()).length === 0) void self.skipWaiting();
  };
  event.waitUntil(install());
});

self.addEventListener('activate', (event) => {
  const deleteEarlierCaches = async (): Promise<void> => {
    for (const name of await earlierCaches()) await caches.delete(name);
  };
  event.waitUntil(deleteEarlierCaches());
});

// So that the very first visit can go on offline too.
clientsClaim();
