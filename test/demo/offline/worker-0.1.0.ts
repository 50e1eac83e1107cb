// The service worker of release 0.1.0, unchanged, which browsers may still have.

// TypeScript's worker types cannot be loaded beside its DOM types, so these are the parts in use.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** A hash of every file in the site. */
declare const RELEASE: string;
/** Every file's address, relative to this one. */
declare const FILES: string[];

const NETWORK_TIMEOUT_MS = 3000;

const { scope } = self.registration;
/** Caches belong to a whole origin, which may hold the site under several paths. */
const CACHE_PREFIX = `tile-merge ${scope} `;

async function ownCachesNewestFirst(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX)).reverse();
}

async function cacheEverything(): Promise<void> {
  const cache = await caches.open(CACHE_PREFIX + RELEASE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
}

/** Later caches stay: one may belong to a still newer worker that is installing. */
async function deleteOlderCaches(): Promise<void> {
  const names = await ownCachesNewestFirst();
  const older = names.slice(names.indexOf(CACHE_PREFIX + RELEASE) + 1);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function fromCache(address: string): Promise<Response | undefined> {
  for (const cacheName of await ownCachesNewestFirst()) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    // Some hosts redirect page.html to page, and a browser refuses a redirected response for a page.
    if (response) return response.redirected ? new Response(response.body, response) : response;
  }
  return undefined;
}

/** The network's answer, so that a new release shows at once, unless it fails or is slow. */
async function networkFirst(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' }).catch(() => Response.error());
  const path = new URL(request.url).pathname.replace(/\/$/, '/index.html');
  const cached = (await fromCache(path)) ?? (await fromCache(`${path}.html`));
  if (!cached) return fresh;

  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([fresh, timeout]);
  return response?.ok || response?.type === 'opaqueredirect' ? response : cached;
}

async function respond(request: Request): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  const hasHashInAddress = pathname.includes('/chunks/') || searchParams.has('v');
  if (!hasHashInAddress || request.mode === 'navigate') return networkFirst(request);
  return (await fromCache(request.url)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(cacheEverything()));

self.addEventListener('activate', (event) => {
  // Claiming lets the very first visit go on offline too.
  event.waitUntil(Promise.all([deleteOlderCaches(), self.clients.claim()]));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(scope)) {
    event.respondWith(respond(request));
  }
});

export {};
