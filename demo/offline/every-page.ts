// The build puts this at the top of every page, before any relative address.

/** Whether the page is a folder's index.html. The build fills this in. */
declare const IS_INDEX: boolean;

// Hosts differ on a final slash, and relative addresses depend on it. A redirect could loop with
// the host's own, so the address changes in place.
const { pathname, search, hash } = location;
const path = IS_INDEX
  ? pathname.replace(/(\/(?!index(\.html)?$)[^/]+)$/, '$1/')
  : pathname.replace(/\/$/, '');
if (path !== pathname)
  history.replaceState(history.state, '', location.origin + path + search + hash);

async function download({ href, download, pathname }: HTMLAnchorElement): Promise<void> {
  const link = Object.assign(document.createElement('a'), { href });
  link.download = download || pathname.replace(/.*\//, '');
  const response = await fetch(href).catch(() => undefined);
  // After a failure the plain link lets the browser report it.
  if (response?.ok) link.href = URL.createObjectURL(await response.blob());
  link.click();
}

// Chromium's downloads go past the service worker, and so fail offline. A fetch does not.
addEventListener('click', (event) => {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link?.hasAttribute('download') || event.defaultPrevented) return;
  if (!navigator.serviceWorker?.controller || !link.href.startsWith(location.origin)) return;
  event.preventDefault();
  void download(link);
});

export {};
