import { expect, fixture, html } from '@open-wc/testing';
import { LitElement } from 'lit';
import { createGame } from '../../packages/core/src/index.js';
import {
  accessibilityTree,
  can,
  emulateMedia,
  keyDown,
  keyUp,
  mouse,
  press,
  pressAll,
  setViewport,
  touch,
} from './input.js';

/** A focused pad, and the trusted events of the given types that reach it. */
async function pad(...types) {
  const node = await fixture(
    html`<div tabindex="0" style="position: fixed; inset: 0; touch-action: none"></div>`,
  );
  const events = [];
  for (const type of types) {
    node.addEventListener(type, (event) => {
      if (event.isTrusted) events.push(event);
      if (type === 'keydown') event.preventDefault();
    });
  }
  node.focus();
  return events;
}

const place = ({ type, clientX, clientY }) => `${type} ${clientX},${clientY}`;

describe('the test harness', () => {
  it('serves the TypeScript source and the production build of Lit', () => {
    expect(createGame().cells).to.have.length(16);
    expect(typeof LitElement.enableWarning).to.equal('undefined');
  });

  it('presses real keys, each with its place on the keyboard', async () => {
    const events = await pad('keydown');
    for (const key of ['ArrowLeft', 'w', 'KeyA', '1', 'Space', 'Enter', 'Escape']) await press(key);
    expect(events.map(({ key, code }) => `${key}/${code}`)).to.eql([
      'ArrowLeft/ArrowLeft',
      'w/KeyW',
      'a/KeyA',
      '1/Digit1',
      ' /Space',
      'Enter/Enter',
      'Escape/Escape',
    ]);
  });

  it('holds a key until it is released', async () => {
    const events = await pad('keydown', 'keyup');
    await keyDown('ArrowUp');
    expect(events.map(({ type }) => type)).to.eql(['keydown']);
    await keyUp('ArrowUp');
    expect(events.map(({ type }) => type)).to.eql(['keydown', 'keyup']);
  });

  it('presses a chord', async () => {
    const events = await pad('keydown');
    await press('Control+z');
    await press('z');
    const letters = events.filter(({ key }) => key === 'z');
    expect(letters.map(({ ctrlKey }) => ctrlKey)).to.eql([true, false]);
  });

  it('moves focus with Tab and Shift+Tab', async () => {
    const row = await fixture(html`<div><input id="first" /><input id="second" /></div>`);
    row.firstElementChild.focus();
    await press('Tab');
    expect(document.activeElement.id).to.equal('second');
    await press('Shift+Tab');
    expect(document.activeElement.id).to.equal('first');
  });

  it('holds a modifier', async () => {
    const events = await pad('keydown');
    await keyDown('Alt');
    await press('j');
    expect(events.at(-1).altKey).to.equal(true);
  });

  it('delivers a burst of keys in order', async () => {
    const events = await pad('keydown');
    const keys = Array.from({ length: 200 }, (_, i) => ['ArrowUp', 'a', 'a'][i % 3]);
    await pressAll(keys);
    expect(events.map(({ key }) => key)).to.eql(keys);
  });

  it('clicks and drags', async () => {
    const events = await pad('pointerdown', 'pointerup', 'pointermove');
    await mouse.click({ x: 20, y: 30 });
    await mouse.drag({ x: 100, y: 100 }, { x: 200, y: 140 });
    expect(events.filter(({ type }) => type !== 'pointermove').map(place)).to.eql([
      'pointerdown 20,30',
      'pointerup 20,30',
      'pointerdown 100,100',
      'pointerup 200,140',
    ]);
    expect(events.at(-2).buttons).to.equal(1);
  });

  (can.touch ? it : it.skip)('swipes', async () => {
    const events = await pad('pointerdown', 'pointerup');
    await touch.swipe({ x: 100, y: 100 }, { x: 200, y: 100 });
    expect(events.map(place)).to.eql(['pointerdown 100,100', 'pointerup 200,100']);
    expect(events[0].pointerType).to.equal('touch');
  });

  (can.multiTouch ? it : it.skip)('touches with two fingers', async () => {
    const events = await pad('pointerdown', 'pointerup');
    await touch.start({ x: 100, y: 100 }, 0);
    await touch.start({ x: 200, y: 100 }, 1);
    await touch.end(1);
    await touch.end(0);
    expect(events.map((event) => `${place(event)} ${event.isPrimary}`)).to.eql([
      'pointerdown 100,100 true',
      'pointerdown 200,100 false',
      'pointerup 200,100 false',
      'pointerup 100,100 true',
    ]);
  });

  it('sizes the viewport', async () => {
    await setViewport({ width: 1200, height: 900 });
    expect(matchMedia('(width: 1200px) and (height: 900px)').matches).to.equal(true);
  });

  (can.narrowViewport ? it : it.skip)('makes the viewport as narrow as a phone', async () => {
    await setViewport({ width: 320, height: 568 });
    expect(matchMedia('(width: 320px)').matches).to.equal(true);
  });

  (can.emulateMedia ? it : it.skip)('emulates media features', async () => {
    await emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce', forcedColors: 'active' });
    const query =
      '(prefers-color-scheme: dark) and (prefers-reduced-motion) and (forced-colors: active)';
    expect(matchMedia(query).matches).to.equal(true);
  });

  it('starts each test with the usual viewport and media', () => {
    expect([innerWidth, innerHeight]).to.eql([800, 600]);
    expect(matchMedia('(forced-colors: active)').matches).to.equal(false);
  });

  (can.accessibilityTree ? it : it.skip)('reads the accessibility tree', async () => {
    await fixture(html`<button aria-label="Undo">U</button>`);
    const { children } = await accessibilityTree();
    expect(children.map(({ role, name }) => `${role} ${name}`)).to.eql(['button Undo']);
  });
});
