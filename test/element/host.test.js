import { expect } from '@open-wc/testing';
import { mouse, press } from '../harness/input.js';
import {
  add,
  addStyle,
  afterTest,
  button,
  create,
  expectPictureOfGame,
  listen,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  PAIRS,
  part,
  parts,
  playing,
  settled,
} from './stage.js';

const box = (style, ...children) => add(create('div', { style }, ...children));
const sizeOf = ({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight];

describe('life cycle', () => {
  it('keeps its game when moved, and when taken out and put back', async () => {
    const game = await playing(PAIRS, { 'no-storage': '' });
    await press('ArrowLeft');
    box('').append(game);
    game.remove();
    await game.updateComplete;
    box('').append(game);
    game.focus();
    await press('ArrowLeft');
    expect(game.game.moves).to.equal(2);
    await expectPictureOfGame(game);
  });

  it('plays in a modal dialog, which Escape still closes', async () => {
    const dialog = add(create('dialog'));
    const game = await mount({ start: PAIRS, autofocus: '' }, dialog);
    dialog.showModal();
    await settled(await settled(game));
    await press('ArrowLeft');
    await expectPictureOfGame(game);
    await press('Escape');
    expect([game.score, dialog.open]).to.eql([8, false]);
  });

  it('keeps its look and its keys when moved to a frame and back', async () => {
    const game = await playing(PAIRS, { 'global-keys': '' });
    const frame = create('iframe', {
      style: 'width: 400px; height: 500px',
      srcdoc: '<!doctype html>',
    });
    await new Promise((resolve) => (add(frame).onload = resolve));
    frame.contentDocument.body.append(game);
    await mouse.click(frame);
    game.blur();
    await press('ArrowLeft');
    expect(game.score).to.equal(8);
    await expectPictureOfGame(game);

    box('').append(game);
    game.move('down');
    await expectPictureOfGame(game);
  });

  it('leaves no listener, timer or observer behind', async () => {
    const game = create('tile-merge-game', { start: PAIRS, 'global-keys': '' });
    const live = new Set();
    const spy = (owner, name, after) => {
      const original = owner[name];
      owner[name] = function (...args) {
        const result = original.apply(this, args);
        after(this ?? window, args, result);
        return result;
      };
      afterTest(() => (owner[name] = original));
    };
    spy(EventTarget.prototype, 'addEventListener', (target, [type, , options]) => {
      if (target !== window && target !== document) return;
      live.add(type);
      options?.signal?.addEventListener('abort', () => live.delete(type));
    });
    spy(EventTarget.prototype, 'removeEventListener', (_, [type]) => live.delete(type));
    spy(window, 'setTimeout', (_, __, timer) => live.add(timer));
    spy(window, 'clearTimeout', (_, [timer]) => live.delete(timer));
    for (const { prototype } of [ResizeObserver, MutationObserver, IntersectionObserver]) {
      spy(prototype, 'observe', (observer) => live.add(observer));
      spy(prototype, 'disconnect', (observer) => live.delete(observer));
    }

    await settled(add(game));
    game.move('left');
    game.move('down');
    await null;
    expect(live.size).to.be.at.least(6);
    game.remove();
    await game.updateComplete;
    expect([...live].map(String)).to.eql([]);
  });
});

describe('manners', () => {
  it('shares one style sheet among the games of a document', async () => {
    const [first, second] = [await mount(), await mount()].map(
      ({ shadowRoot }) => shadowRoot.adoptedStyleSheets,
    );
    expect([first.length, first[0] === second[0]]).to.eql([1, true]);
  });

  it('plays beside a form named host', async () => {
    add(create('form', { name: 'host' }));
    await expectPictureOfGame(await playing(PAIRS));
  });

  it('plays in a simulated DOM that lacks styles, sizes and states', async () => {
    for (const [owner, name] of [
      [CSSStyleSheet.prototype, 'replaceSync'],
      [ElementInternals.prototype, 'states'],
      [window, 'ResizeObserver'],
    ]) {
      const original = Object.getOwnPropertyDescriptor(owner, name);
      delete owner[name];
      afterTest(() => Object.defineProperty(owner, name, original));
    }
    const game = await playing(PAIRS);
    game.move('left');
    expect(part(await settled(game), 'score').textContent).to.include('8');
  });

  it('plays each key once in a browser that refuses the names of its states', async () => {
    const { add: original } = CustomStateSet.prototype;
    CustomStateSet.prototype.add = () => {
      throw new SyntaxError("A state must start with '--'");
    };
    afterTest(() => (CustomStateSet.prototype.add = original));
    const game = await playing(PAIRS, { 'global-keys': '' });
    await press('ArrowLeft');
    await expectPictureOfGame(game);
    expect(game.game.moves).to.equal(1);
  });

  it('does not submit a form that it stands in', async () => {
    const form = add(create('form'));
    const submits = listen(form, 'submit', (event) => event.preventDefault());
    const game = await playing(PAIRS, {}, form);
    await mouse.click(part(game, 'new-game'));
    await press('Enter');
    expect(submits).to.have.length(0);
  });

  it('stays under a sticky header', async () => {
    const header = box('position: sticky; top: 0; z-index: 1; height: 80px; background: #fff');
    const game = await playing(PAIRS);
    box('height: 300vh');
    for (const top of [150, 0]) {
      scrollTo(0, top);
      await settled(await settled(game));
      const [above, below] = [75, 95].map((y) => document.elementFromPoint(100, y));
      expect([above === header, below === game]).to.eql([true, true]);
    }
  });

  it("stays under the page's own layers", async () => {
    const menu = box('position: fixed; inset: 0; z-index: 1');
    const game = await playing(PAIRS);
    const { x, y } = part(game, 'tile').getBoundingClientRect();
    expect(document.elementFromPoint(x + 20, y + 20) === menu).to.equal(true);
  });
});

describe('layout', () => {
  for (const [style, width] of [
    ['width: 220px', 220],
    ['width: 333px', 333],
    ['width: 700px', 480],
    ['width: 300px; display: flex', 300],
    ['width: 300px; display: flex; flex-direction: column; align-items: center', 300],
    ['width: 300px; display: grid', 300],
    ['width: 700px; display: grid; place-items: center', 480],
    ['width: 600px; display: grid; grid-template-columns: 1fr 1fr', 300],
    ['display: inline-block', 480],
    ['float: left', 480],
    ['position: absolute', 480],
    ['display: table; width: 250px', 250],
    ['width: min-content', 220],
    ['width: 300px; zoom: 1.37', 300],
  ]) {
    it(`is ${width}px wide and square in "${style}"`, async () => {
      const game = await playing(PAIRS, {}, box(style));
      expect([game.offsetWidth, game.scrollWidth]).to.eql([width, width]);
      expect(sizeOf(part(game, 'board'))).to.eql([width, width]);
      await expectPictureOfGame(game);
    });
  }

  it('obeys width, max-width and hidden', async () => {
    for (const [style, width] of [
      ['width: 100%; max-height: 900px', 700],
      ['width: 250px', 250],
      ['max-width: 260px', 260],
    ]) {
      const game = await mount({ style }, box('width: 700px'));
      expect(part(game, 'board').offsetWidth).to.equal(width);
    }
    expect((await mount({ hidden: '' })).offsetHeight).to.equal(0);
  });

  for (const width of [220, 360, 480]) {
    it(`keeps its size at ${width}px through every phase`, async () => {
      const game = await mount({ start: NEARLY_OVER }, box(`width: ${width}px`));
      const size = sizeOf(game);
      for (const act of [
        () => game.play(),
        () => game.move('left'),
        () => game.newGame(),
        () => game.load(game.record),
        () => Object.assign(game, { start: NEARLY_WON.replaceAll('1024', 2 ** 30) }).move('left'),
      ]) {
        act();
        expect(sizeOf(await settled(game))).to.eql(size);
      }
    });
  }

  it("looks the same under the page's resets and inherited text styles", async () => {
    const game = await playing(PAIRS);
    const textBoxes = () =>
      [part(game, 'score'), part(game, 'help'), part(game, 'tile'), button(game, 'New game')].map(
        (element) => {
          const range = document.createRange();
          range.selectNodeContents(element);
          const { left, width, height } = range.getBoundingClientRect();
          const box = element.getBoundingClientRect();
          const isCentred = Math.abs(left + width / 2 - box.left - box.width / 2) < 1;
          return [
            isCentred,
            Math.round(width),
            Math.round(height),
            getComputedStyle(element).color,
          ];
        },
      );
    const before = [sizeOf(game), textBoxes()];
    addStyle(`html { font-size: 62.5% } * { box-sizing: content-box; margin: 0 } button, div:empty { display: none }
      body { font-size: 40px; font-style: italic; font-weight: 100; font-variant: small-caps; line-height: 3; color: red;
        letter-spacing: 5px; word-spacing: 9px; text-transform: uppercase; text-indent: 50px; white-space: pre;
        text-align-last: justify; hyphens: auto; -webkit-text-stroke: 2px; text-emphasis: dot; font-stretch: 50% }`);
    await settled(game);
    expect([sizeOf(game), textBoxes()]).to.eql(before);
  });

  it("takes the page's font, or a system one where the page sets none", async () => {
    const game = await mount();
    const font = () => getComputedStyle(parts(game, 'tile')[0]).fontFamily;
    expect(font()).to.include('system-ui');
    addStyle('body { font-family: monospace }');
    await settled(await settled(game));
    expect(font()).to.equal('monospace');
  });
});
