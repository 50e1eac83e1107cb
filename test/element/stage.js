// Puts games on the page, and reads back what is drawn.
import { expect } from '@open-wc/testing';
import '../../packages/element/src/elements/game/index.js';

export const PAIRS = '2 2 2 2 / . . . . / . . . . / . . . .';
/** Left wins. */
export const NEARLY_WON = '1024 1024 . . / . . . . / . . . . / . . . .';
/** Left scores 16 and leaves no move, whichever tile spawns. */
export const NEARLY_OVER = '4 8 16 32 / 128 64 8 256 / 512 32 128 64 / 8 8 64 32';

const cleanUps = [];
const uncaught = [];
/** What the running test has had from `console.warn`. */
export const warnings = [];

console.warn = (text) => warnings.push(text);
addEventListener('error', (event) => uncaught.push(event.message));
addEventListener('unhandledrejection', (event) => uncaught.push(String(event.reason)));

// A game with no seed takes one from Math.random(), and every run should play the same games.
beforeEach(() => {
  let state = 2048;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
});

afterEach(() => {
  for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
  localStorage.clear();
  warnings.length = 0;
  scrollTo(0, 0);
  expect(uncaught.splice(0)).to.eql([]);
});

export const afterTest = (cleanUp) => cleanUps.push(cleanUp);

export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Adds an element to the page until the test ends. */
export function add(element, parent = document.body) {
  parent.append(element);
  afterTest(() => element.remove());
  return element;
}

/** A parent that keeps several games in sight, as keys need. */
export const sideBySide = () => add(create('div', { style: 'display: flex' }));

export const addStyle = (css) => add(create('style', {}, css));

/** Records the events of a type that reach a target, until the test ends. */
export function listen(target, type, listener) {
  const heard = [];
  const hear = (event) => {
    heard.push(event);
    listener?.(event);
  };
  target.addEventListener(type, hear);
  afterTest(() => target.removeEventListener(type, hear));
  return heard;
}

/** Records the game's events as `[type, detail]`, as the page hears them. */
export function logEvents() {
  const log = [];
  for (const type of ['game-change', 'score-change', 'phase-change', 'game-won', 'game-over']) {
    listen(document, type, ({ detail }) => log.push([type, detail]));
  }
  return log;
}

/** Holds `performance.now()`, and the time of every event, at the result's `now` until the test ends. */
export function stopClock() {
  const clock = { now: Math.ceil(performance.now()) };
  performance.now = () => clock.now;
  const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  const times = new WeakMap();
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      if (!times.has(this)) times.set(this, clock.now);
      return times.get(this);
    },
  });
  afterTest(() => {
    delete performance.now;
    Object.defineProperty(Event.prototype, 'timeStamp', timeStamp);
  });
  return clock;
}

export const nextFrame = () => new Promise(requestAnimationFrame);

/** Waits for what a test expects, a frame at a time. Mocha's time limit ends a wait in vain. */
export async function until(isSo) {
  while (!(await isSo())) await nextFrame();
}

/** An element's shadow root, and those of the elements inside it. */
export const rootsOf = ({ shadowRoot }) =>
  shadowRoot ? [shadowRoot, ...[...shadowRoot.querySelectorAll('*')].flatMap(rootsOf)] : [];

export const findAll = (element, selector) =>
  rootsOf(element).flatMap((root) => [...root.querySelectorAll(selector)]);

export const animationsOf = (element) => rootsOf(element).flatMap((root) => root.getAnimations());

/** Waits until the game, or another of our elements, is drawn and nothing moves. */
export async function settled(game) {
  await nextFrame();
  for (const { host } of rootsOf(game)) while ((await host.updateComplete) === false);
  for (const animation of animationsOf(game)) animation.finish();
  return game;
}

/** A game on its title, 360px wide unless the attributes or a parent say otherwise. */
export async function mount(attributes = {}, parent = undefined) {
  const game = create('tile-merge-game', attributes);
  add(game, parent ?? add(create('div', { style: 'width: 360px' })));
  await nextFrame();
  return settled(game);
}

/** A game past its title, with focus. */
export async function playing(start, attributes = {}, parent = undefined) {
  const game = await mount({ seed: 'test', ...(start && { start }), ...attributes }, parent);
  game.play();
  game.focus({ preventScroll: true });
  return settled(game);
}

export const parts = (game, name) => findAll(game, `[part~="${name}"]`);
export const part = (game, name) => parts(game, name)[0];
export const textOf = (element) => element.innerText.trim().replace(/\s+/g, ' ');
const nameOf = (element) => element.getAttribute('aria-label') ?? textOf(element);

/** All the text that the game shows or speaks. */
export const wordsIn = (game) =>
  rootsOf(game)
    .map((root) => root.textContent)
    .join(' ')
    .replace(/\s+/g, ' ');

/** The last button of that name that has a box, which is the overlay's where there are two. */
export const button = (game, name) =>
  parts(game, 'button').findLast((each) => each.offsetWidth && nameOf(each) === name);

export const focusedIn = (game) =>
  rootsOf(game).findLast((root) => root.activeElement)?.activeElement ?? null;

/** The role or name of what has focus inside the game. */
export function focusIn(game) {
  const focused = focusedIn(game);
  return focused && (focused.getAttribute('role') ?? nameOf(focused));
}

export const spoken = (game) => game.shadowRoot.querySelector('[role=status]').textContent;

export const visibleTiles = (game) =>
  parts(game, 'tile').filter((tile) => tile.getBoundingClientRect().width > 0);

/** The text of the tile on each cell, or ''. It fails on a tile that is not squarely on its own cell. */
export async function drawnTexts(game) {
  await settled(game);
  const cells = parts(game, 'cell').map((cell) => cell.getBoundingClientRect());
  const texts = cells.map(() => '');
  for (const tile of visibleTiles(game)) {
    const box = tile.getBoundingClientRect();
    const sides = ['left', 'top', 'right', 'bottom'];
    const cell = cells.findIndex((each) =>
      sides.every((side) => Math.abs(each[side] - box[side]) < 1),
    );
    expect(texts[cell], `the place of tile ${tile.textContent}`).to.equal('');
    texts[cell] = tile.textContent.trim() || '[image]';
  }
  return texts;
}

export const drawn = async (game) => (await drawnTexts(game)).map(Number);

export async function expectPictureOfGame(game) {
  expect(await drawn(game)).to.eql(game.game.cells);
}

export function centreOf(element, dx = 0, dy = 0) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2 + dx, y: top + height / 2 + dy };
}
