// Makes the built site work offline. It answers only for the site's own files, and from the cache.
// A new release takes over as soon as it is cached whole. The old one's files stay until no tab is
// open, so a game in progress keeps all that it may still load.

import { clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { reloadBrokenTabs } from './broken-tabs.js';
import { isOutdated, tellBuildTime } from './release-order.js';

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. A file has its `integrity`, so no other release's can take its place. */
declare const FILES: PrecacheEntry[];

/** A host that hangs for longer counts as no network. */
const HOST_WAIT_MS = 5000;

const { registration } = self;
const { scope } = registration;
/** Caches belong to a whole origin, which may hold the site under several paths. */
const cacheName = `tile-merge-files ${scope}`;

/** The browser's own cache may hold a page whose scripts are gone from the host. */
const fresh = (request: Request): Request => new Request(request, { cache: 'no-cache' });

const precache = new PrecacheController({
  cacheName,
  plugins: [
    {
      requestWillFetch: async ({ request }) => fresh(request),
      cachedResponseWillBeUsed: ({ request, cachedResponse }) => ifIntact(request, cachedResponse),
    },
  ],
});
precache.addToCacheList(FILES);

/** Workbox checks a file only as it is fetched. */
async function ifIntact(key: Request, cached?: Response): Promise<Response | undefined> {
  if (!cached) return undefined;
  const hash = await crypto.subtle.digest('SHA-256', await cached.clone().arrayBuffer());
  const integrity = `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
  if (integrity === precache.getIntegrityForCacheKey(key.url)) return cached;
  await (await caches.open(cacheName)).delete(key);
  return undefined;
}

const ownFiles = new PrecacheRoute(precache, {
  ignoreURLParametersMatching: [/(?:)/],
  urlManipulation: ({ url }) =>
    ['/index.html', '.html'].map((ending) => new URL(url.pathname.replace(/\/?$/, ending), url)),
});

registerRoute(ownFiles.match, async (options) => {
  const { request, event } = options;
  const fromCache = (): Promise<Response> => ownFiles.handler.handle(options);
  if (request.mode !== 'navigate') return fromCache();
  const missing = await missingFiles();
  event.waitUntil(missing.length ? refill(missing, event) : deleteOldFiles(event as FetchEvent));
  // A missing script may be gone from the host too, whose own page is then the one that works.
  const lacksScript = missing.some(([url]) => url.includes('/chunks/'));
  return lacksScript ? fromHost(request).catch(fromCache) : fromCache();
});

async function fromHost(page: Request): Promise<Response> {
  const response = await fetch(fresh(page), { signal: AbortSignal.timeout(HOST_WAIT_MS) });
  if (response.status >= 400) throw new Error(response.statusText);
  // A page may also stall half way.
  await response.clone().blob();
  return response;
}

// What an open tab of an earlier release loads late.
registerRoute(
  ({ url }) => ['chunks/', 'elements/chunks/'].some((path) => url.href.startsWith(scope + path)),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

setCatchHandler(({ request }) => fetch(fresh(request)));

/** Each as its address and its key. Another app on the origin may have cleared the caches. */
async function missingFiles(): Promise<[string, string][]> {
  const cached = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys()].filter(([, key]) => !cached.has(key));
}

/** It stops at a file that the host no longer has. The next release's worker then fills the cache. */
async function refill(missing: [string, string][], event: ExtendableEvent): Promise<void> {
  for (const [request, cacheKey] of missing) {
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    await precache.strategy.handle({ request, event, params });
  }
}

/** Workbox would do this on activation, and take their files from the tabs that are open. */
async function deleteOldFiles(event: FetchEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  const isAlone = tabs.every(({ id }) => id === event.resultingClientId);
  if (!isAlone || registration.installing || registration.waiting) return;
  await precache.activate(event);
  // The worker of release 0.1.0 had caches of its own.
  for (const name of await caches.keys()) {
    if (name.startsWith(`tile-merge ${scope} `)) await caches.delete(name);
  }
}

/**
 * No open tab needs an earlier release's pages. Its worker, which a slow CDN may serve once more,
 * would find them and show that release again.
 */
async function deleteOldPages(): Promise<void> {
  const cache = await caches.open(cacheName);
  const own = new Set(precache.getURLsToCacheKeys().values());
  for (const { url } of await cache.keys()) {
    if (url.includes('.html') && !own.has(url)) await cache.delete(url, { ignoreVary: true });
  }
}

async function install(event: ExtendableEvent): Promise<void> {
  if (await isOutdated()) throw new Error('A later release is installed');
  void self.skipWaiting();
  await precache.install(event);
}

self.addEventListener('message', tellBuildTime);
self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) =>
  event.waitUntil(reloadBrokenTabs(cacheName).then(deleteOldPages)),
);

// So that the very first visit can go on offline too.
clientsClaim();
