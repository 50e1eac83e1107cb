// Where the browsers are on this machine. Each function gives a path, or undefined.
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Browser, Cache } from '@puppeteer/browsers';

/** Where `npm test` puts a browser that it had to download. */
export const DOWNLOADS = fileURLToPath(
  new URL('../../node_modules/.cache/browsers', import.meta.url),
);

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

function fromSetting(name) {
  const path = process.env[name];
  if (path && !isExecutable(path)) throw new Error(`${name} must name a program, not "${path}"`);
  return path || undefined;
}

export function findChromium() {
  const windowsFolders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];
  return (
    fromSetting('CHROME_PATH') ??
    onPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser') ??
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...windowsFolders.map((name) => `${process.env[name]}/Google/Chrome/Application/chrome.exe`),
      ...new Cache(DOWNLOADS)
        .getInstalledBrowsers()
        .filter(({ browser }) => browser === Browser.CHROME)
        .map(({ executablePath }) => executablePath),
    ].find(isExecutable)
  );
}

export function findFirefox() {
  return (
    fromSetting('FIREFOX_PATH') ??
    onPath('firefox-esr', 'firefox') ??
    [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      `${process.env.PROGRAMFILES}/Mozilla Firefox/firefox.exe`,
    ].find(isExecutable)
  );
}

/** WebKitGTK has no headless mode, so it counts only when there is an Xvfb to draw on. */
export function findWebKit() {
  return onPath('Xvfb') && onPath('WebKitWebDriver');
}
