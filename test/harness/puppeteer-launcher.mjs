// The test runner's launchers for Chromium and Firefox, with the commands that input.js sends.
import { ChromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { chromiumOptions, firefoxOptions } from './launch-options.mjs';
import { webDriverKey } from './webdriver-keys.mjs';

class PuppeteerLauncher extends ChromeLauncher {
  #fingers = new Map();

  constructor(options, newPage = ({ context }) => context.newPage()) {
    super(options, ({ browser }) => browser.defaultBrowserContext(), newPage, puppeteer);
  }

  async keys(session, steps) {
    const { keyboard } = this.getPage(session);
    for (const { type, key } of steps) await keyboard[type](this.keyName(key));
  }

  async mouse(session, steps) {
    const { mouse } = this.getPage(session);
    for (const { type, x, y, button } of steps) {
      await (type === 'move' ? mouse.move(x, y) : mouse[type]({ button }));
    }
  }

  async touch(session, { type, x, y, finger }) {
    // Test files run side by side, each with fingers of its own.
    const key = `${session} ${finger}`;
    if (type === 'start') {
      this.#fingers.set(key, await this.getPage(session).touchscreen.touchStart(x, y));
      return;
    }
    const touch = this.#fingers.get(key);
    if (!touch) throw new Error(`Finger ${finger} is not down`);
    if (type === 'end') this.#fingers.delete(key);
    await touch[type](x, y);
  }

  viewport(session, size) {
    return this.getPage(session).setViewport(size);
  }

  screenshot(session) {
    return this.getPage(session).screenshot({ captureBeyondViewport: false });
  }
}

export class ChromiumLauncher extends PuppeteerLauncher {
  #clients = new WeakMap();

  constructor() {
    // With a window and storage of its own, each file has the focus while others run beside it.
    super(chromiumOptions(), async ({ browser }) =>
      (await browser.createBrowserContext()).newPage(),
    );
  }

  keyName(key) {
    return key;
  }

  async burst(session, keys) {
    const { keyboard } = this.getPage(session);
    // Sent in order, with no wait for the page's answers.
    await Promise.all(keys.flatMap((key) => [keyboard.down(key), keyboard.up(key)]));
  }

  // Puppeteer's own emulateMediaFeatures() refuses forced-colors.
  media(session, features) {
    return this.devtools(session, { method: 'Emulation.setEmulatedMedia', params: { features } });
  }

  accessibility(session, options) {
    return this.getPage(session).accessibility.snapshot(options);
  }

  async devtools(session, { method, params }) {
    const page = this.getPage(session);
    if (!this.#clients.has(page)) this.#clients.set(page, await page.createCDPSession());
    return this.#clients.get(page).send(method, params);
  }

  async stopSession(session) {
    // A page that was reused would keep what this file emulated, and lose touches after a pinch.
    const page = this.getPage(session);
    const result = await super.stopSession(session);
    this.inactivePages = [];
    await page.browserContext().close();
    return result;
  }
}

export class FirefoxLauncher extends PuppeteerLauncher {
  constructor() {
    super(firefoxOptions());
  }

  keyName(key) {
    return webDriverKey(key);
  }

  burst(session, keys) {
    return this.getPage(session).keyboard.type(keys.map(webDriverKey).join(''));
  }
}
