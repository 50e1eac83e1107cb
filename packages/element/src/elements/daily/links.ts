// Links that were shared must open in every later release.

import { readFragment } from '../../shared/fragment.js';
import type { Warn } from '../../shared/warn.js';

export const linkedDate = (): string | undefined =>
  readFragment(location.hash).get('daily') || undefined;

const isWebAddress = (address: string, base: string): boolean => {
  try {
    return /^https?:$/.test(new URL(address, base).protocol);
  } catch {
    return false;
  }
};

/**
 * The address to share. The page's own query may hold a name or a token, so it is dropped unless
 * the site chose the address.
 */
export function addressToShare(given: string | undefined, warn: Warn): URL {
  const own = `${given ?? ''}`.trim();
  // `example.com/daily` would pass for a path, and `#top` would bring this page's query along.
  const isWhole = /^(https?:\/)?\//i.test(own) && isWebAddress(own, document.baseURI);
  if (isWhole) return new URL(own, document.baseURI);
  if (own) warn(`share-url must begin with https://, http:// or /, not "${own}"`);

  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical i]')?.href;
  const hasCanonical = canonical && isWebAddress(canonical, document.baseURI);
  const address = new URL(hasCanonical ? canonical : location.href);
  if (!hasCanonical) Object.assign(address, { search: '', username: '', password: '' });
  address.hash = location.hash.split('?')[0];
  return address;
}

/**
 * A link to a day on a page. A fragment that is a router's path is kept, and the link has no day.
 */
export function linkTo(page: URL, date: string): string {
  const link = new URL(page);
  if (!/^#[!/]/.test(link.hash)) link.hash = `daily=${date}`;
  return link.href;
}
