// Real input for browser tests, the same in every engine. Await each call.
//
//   press('ArrowLeft'), press('Control+z'), keyDown(key), keyUp(key)
//   pressAll(keys)                       many keys in one command, with no gap
//   mouse.move(at), .down(button?), .up(button?), .click(at, button?), .drag(from, to)
//   touch.start(at, finger?), .move(at, finger?), .end(finger?), .tap(at), .swipe(from, to)
//   setViewport({ width, height })
//   emulateMedia({ colorScheme, reducedMotion, forcedColors })     what is left out is reset
//   accessibilityTree(options?)          Puppeteer's snapshot: { role, name, children, ... }
//   devtools(method, params?)            any Chrome DevTools Protocol command
//   screenshot(path)                     the viewport, as a PNG file
//
// A key is a character, or a name such as Space, Enter, Tab, Escape, ArrowUp, KeyW or Digit1.
// `at` is `{ x, y }` in the viewport, or an element, which stands for its centre.
// Held keys, buttons and fingers, the viewport and the media are reset after each test.
// Where an engine lacks something, skip visibly: `(can.touch ? it : it.skip)('swipes', ...)`.
import { executeServerCommand } from '@web/test-runner-commands';

function detectEngine() {
  if (navigator.userAgent.includes('Firefox/')) return 'firefox';
  return navigator.userAgent.includes('Chrome/') ? 'chromium' : 'webkit';
}

/** 'chromium', 'firefox' or 'webkit'. */
export const engine = detectEngine();

export const can = Object.freeze({
  touch: engine !== 'webkit',
  multiTouch: engine !== 'webkit',
  /** WebKit's window is never narrower than its toolbar, about 450px. */
  narrowViewport: engine !== 'webkit',
  emulateMedia: engine === 'chromium',
  accessibilityTree: engine === 'chromium',
  devtools: engine === 'chromium',
});

const DEFAULT_VIEWPORT = { width: 800, height: 600 };
const GESTURE_STEPS = 4;

/** What the running test has left held or changed, each with the call that puts it back. */
const leftovers = new Map();

afterEach(async () => {
  for (const putBack of [...leftovers.values()]) await putBack();
  leftovers.clear();
});

async function send(command, payload) {
  return (await executeServerCommand(command, payload)).result;
}

function pointOf(at) {
  if (!at.getBoundingClientRect) return { x: Math.round(at.x), y: Math.round(at.y) };
  const { left, top, width, height } = at.getBoundingClientRect();
  return pointOf({ x: left + width / 2, y: top + height / 2 });
}

/** The points of a straight gesture, both ends included. */
function pathOf(from, to) {
  const [start, end] = [pointOf(from), pointOf(to)];
  return Array.from({ length: GESTURE_STEPS + 1 }, (_, step) =>
    pointOf({
      x: start.x + ((end.x - start.x) * step) / GESTURE_STEPS,
      y: start.y + ((end.y - start.y) * step) / GESTURE_STEPS,
    }),
  );
}

export async function press(chord) {
  const keys = chord.split(/\+(?=.)/);
  await send('keys', [
    ...keys.map((key) => ({ type: 'down', key })),
    ...keys.toReversed().map((key) => ({ type: 'up', key })),
  ]);
}

export async function keyDown(key) {
  await send('keys', [{ type: 'down', key }]);
  leftovers.set(`key ${key}`, () => keyUp(key));
}

export async function keyUp(key) {
  leftovers.delete(`key ${key}`);
  await send('keys', [{ type: 'up', key }]);
}

export async function pressAll(keys) {
  await send('burst', [...keys]);
}

/** WebKit counts a click near the last as a double click, also where that was another test's. */
async function forgetClicks() {
  const cover = document.body.appendChild(document.createElement('div'));
  cover.style = 'position: fixed; inset: 0; z-index: 9';
  cover.onmousedown = (event) => event.preventDefault();
  await mouse.click({ x: innerWidth - 30, y: innerHeight - 30 });
  cover.remove();
}

export const mouse = {
  async move(at) {
    await send('mouse', [{ type: 'move', ...pointOf(at) }]);
  },
  async down(button = 'left') {
    await send('mouse', [{ type: 'down', button }]);
    if (engine === 'webkit') leftovers.set('click count', forgetClicks);
    leftovers.set(`button ${button}`, () => mouse.up(button));
  },
  async up(button = 'left') {
    leftovers.delete(`button ${button}`);
    await send('mouse', [{ type: 'up', button }]);
  },
  async click(at, button = 'left') {
    await mouse.move(at);
    await mouse.down(button);
    await mouse.up(button);
  },
  async drag(from, to) {
    const [start, ...rest] = pathOf(from, to);
    await mouse.move(start);
    await mouse.down();
    for (const point of rest) await mouse.move(point);
    await mouse.up();
  },
};

export const touch = {
  async start(at, finger = 0) {
    await send('touch', { type: 'start', finger, ...pointOf(at) });
    leftovers.set(`finger ${finger}`, () => touch.end(finger));
  },
  async move(at, finger = 0) {
    await send('touch', { type: 'move', finger, ...pointOf(at) });
  },
  async end(finger = 0) {
    leftovers.delete(`finger ${finger}`);
    await send('touch', { type: 'end', finger });
  },
  async tap(at) {
    await touch.start(at);
    await touch.end();
  },
  async swipe(from, to) {
    const [start, ...rest] = pathOf(from, to);
    await touch.start(start);
    for (const point of rest) await touch.move(point);
    await touch.end();
  },
};

export async function setViewport({ width, height }) {
  leftovers.set('viewport', () => setViewport(DEFAULT_VIEWPORT));
  await send('viewport', { width, height });
  // The page learns its new size a little after the window does.
  const deadline = performance.now() + 5000;
  while (innerWidth !== width || innerHeight !== height) {
    if (performance.now() > deadline) {
      throw new Error(`${engine} gave ${innerWidth}x${innerHeight} for ${width}x${height}`);
    }
    await new Promise(requestAnimationFrame);
  }
}

/** `colorScheme`: 'light' or 'dark'; `reducedMotion`: 'reduce'; `forcedColors`: 'active'. */
export async function emulateMedia({ colorScheme, reducedMotion, forcedColors } = {}) {
  await send('media', [
    { name: 'prefers-color-scheme', value: colorScheme ?? '' },
    { name: 'prefers-reduced-motion', value: reducedMotion ?? '' },
    { name: 'forced-colors', value: forcedColors ?? '' },
  ]);
  leftovers.set('media', emulateMedia);
}

export function accessibilityTree(options = {}) {
  return send('accessibility', options);
}

export function devtools(method, params = {}) {
  return send('devtools', { method, params });
}

export async function screenshot(path) {
  await send('screenshot', { path });
}
