// A page that the last worker served without its script is blank, and cannot reload itself.

declare const self: ServiceWorkerGlobalScope;

const SCRIPT_OR_STYLES = /(?<= (?:src|href)=")[./]*chunks\/[^"]+/g;

/** The same for each address that a host may give a page. */
const pageAt = (url: string): string => new URL(url).pathname.replace(/(\/index)?\.html$|\/$/, '');

async function isBroken(cache: Cache, page: Request): Promise<boolean> {
  const text = (await (await cache.match(page))?.text()) ?? '';
  const files = text.match(SCRIPT_OR_STYLES) ?? [];
  const found = files.map((file) => cache.match(new URL(file, page.url), { ignoreVary: true }));
  return (await Promise.all(found)).includes(undefined);
}

export async function reloadBrokenTabs(cacheName: string): Promise<void> {
  const cache = await caches.open(cacheName);
  const pages = (await cache.keys()).filter(({ url }) => url.includes('.html'));
  const tabs = await self.clients.matchAll({ type: 'window' });
  for (const page of pages) {
    const showing = tabs.filter(({ url }) => pageAt(url) === pageAt(page.url));
    if (showing.length === 0 || !(await isBroken(cache, page))) continue;
    await cache.delete(page);
    for (const tab of showing) {
      // With a fragment, only a change of query makes it load.
      const url = new URL(tab.url);
      if (url.hash) url.searchParams.append('reloaded', '');
      // Not awaited, since the page's request waits for the activation.
      tab.navigate(url).catch(() => undefined);
    }
  }
}
