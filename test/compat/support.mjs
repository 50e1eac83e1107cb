// The oldest browsers that the project supports, and what MDN's data says that they lack.
import { createRequire } from 'node:module';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

export const OLDEST = { chrome: 111, firefox: 115, safari: 16.4 };
export const BROWSERS = Object.keys(OLDEST);

/** `≤37` counts as 37. `false` and `preview` give NaN, which no version reaches. */
const versionOf = (text) => parseFloat(`${text}`.replace('≤', ''));

/** The browsers that lack a feature of the data. A form with one of `prefixes` counts as support. */
export function browsersWithout(feature, prefixes = []) {
  if (!feature?.__compat) return [];
  const isUsable = (browser, { version_added, version_removed, flags, prefix, alternative_name }) =>
    versionOf(version_added) <= OLDEST[browser] &&
    !(versionOf(version_removed) <= OLDEST[browser]) &&
    !flags &&
    !alternative_name &&
    (!prefix || prefixes.includes(prefix));
  return BROWSERS.filter(
    (browser) =>
      ![feature.__compat.support[browser] ?? []].flat().some((s) => isUsable(browser, s)),
  );
}

/** The entry of that name, and never one that every object inherits. */
export const entryOf = (group, name) =>
  group && Object.hasOwn(group, name) ? group[name] : undefined;
