// Pages that tests take turns to use. A new window costs far more CPU than loading a page in an old one.
import { sharedChromium } from '../harness/browser.mjs';

let launched;
const idlePages = [];

async function newPage() {
  launched ??= sharedChromium();
  const context = await (await launched).createBrowserContext();
  return context.newPage();
}

async function giveBack(page, origin, scripts) {
  const context = page.browserContext();
  if (page.isClosed()) return context.close();
  for (const tab of await context.pages()) if (tab !== page) await tab.close();
  for (const { identifier } of scripts) await page.removeScriptToEvaluateOnNewDocument(identifier);
  await page.goto('about:blank');
  const session = await page.createCDPSession();
  await session.send('Storage.clearDataForOrigin', {
    origin,
    storageTypes: 'local_storage,indexeddb',
  });
  await session.detach();
  idlePages.push(page);
}

/**
 * Opens `url` with empty storage of its own and no motion, until the test `t` ends. Each of `scripts`
 * runs before every load. `requests` and `problems` are as for the harness's `open`.
 */
export async function borrowPage(t, url, { viewport, scheme = 'light', scripts = [] }) {
  const page = idlePages.pop() ?? (await newPage());
  // A change of device reloads the blank page, where the scripts could not reach storage.
  await page.setViewport(viewport);
  const requests = [];
  const problems = [];
  const listeners = Object.entries({
    request: (request) =>
      /^(data|blob):|\/favicon\.ico$/.test(request.url()) || requests.push(request.url()),
    pageerror: (error) => problems.push(error.message),
    console: (message) =>
      ['error', 'warn'].includes(message.type()) && problems.push(message.text()),
  });
  for (const [type, listener] of listeners) page.on(type, listener);
  const added = await Promise.all(scripts.map((script) => page.evaluateOnNewDocument(script)));
  t.after(() => {
    for (const [type, listener] of listeners) page.off(type, listener);
    return giveBack(page, url.startsWith('file:') ? 'file://' : new URL(url).origin, added);
  });

  await page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: scheme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);
  await page.goto(url);
  return { page, requests, problems };
}

export const closeBrowser = async () => (await launched)?.close();
