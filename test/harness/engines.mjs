// Which engines the browser tests run in: those in ENGINES, or else the usual ones, that are installed.
import { findChromium, findFirefox, findWebKit } from './executables.mjs';

const ENGINES = {
  chromium: { find: findChromium, advice: 'install Chromium or Chrome, or set CHROME_PATH' },
  firefox: { find: findFirefox, advice: 'install Firefox, or set FIREFOX_PATH' },
  webkit: { find: findWebKit, advice: 'on Linux, install webkit2gtk-driver and xvfb' },
};

/** `found` and `unwanted` are lists of names; `missing` has a `{ name, advice }` for each. */
export function chooseEngines(usual = Object.keys(ENGINES)) {
  const names = Object.keys(ENGINES);
  const wanted = process.env.ENGINES?.toLowerCase().match(/[^\s,]+/g) ?? usual;
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new Error(`ENGINES may list ${names.join(', ')}, not "${unknown}"`);

  const found = names.filter((name) => wanted.includes(name) && ENGINES[name].find());
  return {
    found,
    unwanted: names.filter((name) => !wanted.includes(name)),
    missing: wanted
      .filter((name) => !found.includes(name))
      .map((name) => ({ name, advice: ENGINES[name].advice })),
  };
}
