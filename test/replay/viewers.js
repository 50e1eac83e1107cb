// Puts replays and reviews on the page, and reads back what they show.
import { expect } from '@open-wc/testing';
import { createGame, legalMoves, move, toRecord } from '../../packages/core/src/index.js';
import { mouse } from '../harness/input.js';
import { add, afterTest, button, create, drawn, nextFrame } from '../element/stage.js';

/** Every position of a game in which a careless player takes the legal moves in turn. */
export function playCarelessly(setup, most = Infinity) {
  const games = [createGame(setup)];
  const directions = [];
  for (let legal; directions.length < most && (legal = legalMoves(games.at(-1).cells)).length;) {
    directions.push(legal[directions.length % legal.length]);
    games.push(move(games.at(-1), directions.at(-1)));
  }
  return { games, directions, record: toRecord(games.at(-1)) };
}

export async function show(tag, attributes, ...children) {
  const viewer = add(create(tag, attributes, ...children));
  await viewer.updateComplete;
  await nextFrame();
  return viewer;
}

export const find = (viewer, selector) => viewer.shadowRoot.querySelector(selector);
export const boardsOf = (viewer) => [...viewer.shadowRoot.querySelectorAll('tm-board')];
export const click = (viewer, name) => mouse.click(button(viewer, name));

export async function expectBoard(viewer, { cells }, index = 0) {
  await viewer.updateComplete;
  expect(await drawn(boardsOf(viewer)[index])).to.eql(cells);
}

/** The point of the slider that is this share of the way along. */
export function along(viewer, share) {
  const { left, top, width, height } = find(viewer, '.rail').getBoundingClientRect();
  return { x: left + share * width, y: top + height / 2 };
}

export function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  afterTest(() => (original ? Object.defineProperty(owner, name, original) : delete owner[name]));
}

/** The intervals that are running, as a map of their delays. */
export function watchIntervals() {
  const running = new Map();
  const [set, clear] = [setInterval, clearInterval];
  replace(window, 'setInterval', (run, delay) => {
    const id = set(run, delay);
    running.set(id, delay);
    return id;
  });
  replace(window, 'clearInterval', (id) => {
    running.delete(id);
    clear(id);
  });
  return running;
}

/** Fails unless all the elements are wholly inside the viewer, and none covers another. */
export function expectInView(viewer, elements) {
  const frame = viewer.getBoundingClientRect();
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const shared = (a, b) => [
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  ];
  boxes.forEach((box, index) => {
    const name = `${elements[index].cloneNode().outerHTML.slice(0, 60)} in ${viewer.style.cssText}`;
    const [width, height] = shared(box, frame);
    expect(Math.max(box.width - width, box.height - height), `${name} is cut`).to.be.below(1);
    for (const other of boxes.slice(0, index)) {
      expect(Math.min(...shared(box, other)), `${name} is covered`).to.be.below(1);
    }
  });
}
