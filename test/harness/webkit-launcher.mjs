// The test runner's launcher for WebKitGTK: WebKitWebDriver on a display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort, LOOPBACK } from '../../packages/tooling/loopback.mjs';
import { findWebKit } from './executables.mjs';
import { webDriverKey } from './webdriver-keys.mjs';

const BUTTONS = { left: 0, middle: 1, right: 2 };
const START_LIMIT_MS = 30_000;

export class WebKitLauncher {
  name = 'WebKit';
  type = 'webkit';
  #processes = [];
  #started;
  #url;
  #active = new Set();

  async #start() {
    process.once('exit', () => this.#endProcesses());
    const xvfb = spawn('Xvfb', '-displayfd 1 -nolisten tcp -screen 0 2560x1600x24'.split(' '), {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.#processes.push(xvfb);
    const signal = AbortSignal.timeout(START_LIMIT_MS);
    const [display] = await once(xvfb.stdout, 'data', { signal });

    const port = await freePort();
    const env = {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      // With no GPU, the compositor's thread can crash in Mesa's software driver.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    };
    const args = [`--host=${LOOPBACK}`, `--port=${port}`];
    this.#processes.push(spawn(findWebKit(), args, { env, stdio: 'ignore' }));
    this.#url = `http://${LOOPBACK}:${port}`;
    // The driver prints nothing when it is ready.
    while (!(await this.#send('GET', '/status').catch(() => false))) {
      if (signal.aborted) throw new Error('WebKitWebDriver did not start');
      await pause(50);
    }
    const { sessionId } = await this.#send('POST', '/session', { capabilities: {} });
    this.#url += `/session/${sessionId}`;
  }

  #endProcesses() {
    for (const child of this.#processes.splice(0).reverse()) child.kill();
  }

  async #send(method, path, body) {
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit ${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** Runs a function's body in the page, and awaits what it returns. */
  evaluate(script) {
    return this.#send('POST', '/execute/sync', { script, args: [] });
  }

  async startSession(session, url) {
    this.#active.add(session);
    await (this.#started ??= this.#start());
    await this.viewport(session, { width: 800, height: 600 });
    await this.#send('POST', '/url', { url });
  }

  back() {
    return this.#send('POST', '/back', {});
  }

  async stopSession(session) {
    this.#active.delete(session);
    await this.#send('POST', '/url', { url: 'about:blank' });
    return {};
  }

  async stop() {
    try {
      if (this.#url?.includes('/session/')) await this.#send('DELETE', '');
    } finally {
      this.#endProcesses();
    }
  }

  startDebugSession() {
    throw new Error('WebKit has no debug session: use ENGINES=chromium');
  }

  isActive(session) {
    return this.#active.has(session);
  }

  getBrowserUrl() {
    return this.#send('GET', '/url');
  }

  keys(_session, steps) {
    const actions = steps.map(({ type, key }) => ({
      type: type === 'down' ? 'keyDown' : 'keyUp',
      value: webDriverKey(key),
    }));
    return this.#send('POST', '/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  burst(session, keys) {
    const steps = keys.flatMap((key) => ['down', 'up'].map((type) => ({ type, key })));
    return this.keys(session, steps);
  }

  mouse(_session, steps) {
    const actions = steps.map(({ type, x, y, button }) =>
      type === 'move'
        ? { type: 'pointerMove', x, y, duration: 0 }
        : { type: type === 'down' ? 'pointerDown' : 'pointerUp', button: BUTTONS[button] },
    );
    return this.#send('POST', '/actions', {
      actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
    });
  }

  async viewport(_session, { width, height }) {
    // WebDriver sizes the window, which has a toolbar.
    const toolbar = await this.evaluate('return outerHeight - innerHeight');
    await this.#send('POST', '/window/rect', { width, height: height + toolbar });
  }

  async screenshot() {
    return Buffer.from(await this.#send('GET', '/screenshot'), 'base64');
  }
}
