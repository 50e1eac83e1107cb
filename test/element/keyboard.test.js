import { expect } from '@open-wc/testing';
import { movesOf } from '../../packages/core/src/index.js';
import { can, devtools, engine, keyDown, keyUp, mouse, press } from '../harness/input.js';
import {
  add,
  addStyle,
  button,
  create,
  focusedIn,
  focusIn,
  listen,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  PAIRS,
  part,
  playing,
  settled,
  sideBySide,
  stopClock,
  until,
  wordsIn,
} from './stage.js';

const inChromium = can.devtools ? it : it.skip;
const pressRaw = (event) => devtools('Input.dispatchKeyEvent', { type: 'keyDown', ...event });

async function scrollAndSee(game, top) {
  scrollTo(0, top);
  // Observers are told in the order in which they were made, so the game's has heard by then.
  await new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(game);
  });
}

describe('keys', () => {
  it('that play are kept from the page, in every phase, and do not scroll it', async () => {
    const game = await playing(NEARLY_OVER);
    add(create('div', { style: 'height: 300vh' }));
    const heard = [listen(document, 'keydown'), listen(document, 'keyup')];
    const seen = listen(game, 'keydown');
    for (const key of ['ArrowDown', 'ArrowLeft', 'ArrowDown', 's', '1', 'u']) await press(key);
    await settled(game);
    expect(seen.map((event) => event.defaultPrevented)).to.eql(Array(6).fill(true));
    expect([heard.flat().length, scrollY]).to.eql([0, 0]);
  });

  it('that do not play are left alone', async () => {
    const game = await playing(PAIRS, { 'no-undo': '' });
    const heard = listen(document, 'keydown');
    for (const key of ['r', 'u', '5', 'Escape', 'Enter', 'Shift+ArrowLeft', 'Control+ArrowLeft'])
      await press(key);
    expect(heard.filter((event) => !event.defaultPrevented)).to.have.length(9);
    expect(game.game.moves).to.equal(0);
  });

  it('play only the game that has focus', async () => {
    const row = sideBySide();
    const other = await playing(PAIRS, { 'storage-key': 'other' }, row);
    const game = await playing(PAIRS, {}, row);
    await press('ArrowLeft');
    document.activeElement.blur();
    await press('ArrowLeft');
    expect([game.game.moves, other.game.moves]).to.eql([1, 0]);
  });

  it('play from a slotted button, which keeps its Space, but not from a slotted field', async () => {
    const game = await mount({ start: PAIRS });
    const slotted = add(create('button', { slot: 'actions' }, 'Share'), game);
    const field = add(create('input', { slot: 'actions' }), game);
    const clicks = listen(slotted, 'click');
    field.focus();
    for (const key of 'wasdu1') await press(key);
    slotted.focus();
    await press('Space');
    expect([field.value, clicks.length, game.phase]).to.eql(['wasdu1', 1, 'title']);
    await press('ArrowLeft');
    expect(game.score).to.equal(8);
  });

  it('are left to a slotted widget, dialog or closed shadow root', async () => {
    const game = await playing(PAIRS);
    const slot = (element) => add(Object.assign(element, { slot: 'actions' }), game);
    const [field, inDialog] = [create('input'), create('button', {}, 'OK')];
    slot(create('div')).attachShadow({ mode: 'closed' }).append(field);
    slot(create('dialog', { open: '' }, inDialog));
    for (const each of [field, inDialog, slot(create('div', { role: 'slider', tabindex: 0 }))]) {
      each.focus();
      await press('a');
    }
    expect([field.value, game.game.moves]).to.eql(['a', 0]);
  });

  inChromium('do not go on undoing a game that they have brought back while held', async () => {
    const game = await playing(PAIRS);
    game.move('left');
    game.newGame();
    for (let count = 0; count < 3; count++) await keyDown('u');
    await keyUp('u');
    expect(game.game.moves).to.equal(1);
    await press('u');
    expect(game.game.moves).to.equal(0);
  });

  inChromium('move by position and undo by letter, on any layout', async () => {
    const game = await playing(PAIRS);
    await pressRaw({ key: 'q', code: 'KeyA' });
    expect(game.score).to.equal(8);
    await pressRaw({ key: 'z', code: 'KeyW', modifiers: 2 });
    expect(game.score).to.equal(0);
    await pressRaw({ key: 'ф', code: 'KeyA' });
    expect(game.score).to.equal(8);
    await pressRaw({ key: 'я', code: 'KeyZ', modifiers: 4 });
    expect(game.score).to.equal(0);
  });

  it('that are still held when an overlay opens press nothing', async () => {
    const game = await playing(NEARLY_OVER);
    button(game, 'Left').focus();
    await keyDown('Enter');
    await settled(game);
    await keyDown('Enter');
    await keyUp('Enter');
    expect([game.phase, focusIn(game)]).to.eql(['over', 'dialog']);
  });

  for (const key of ['Enter', 'Space']) {
    it(`take each overlay's main button with ${key}, an ending's after a moment, and never scroll`, async () => {
      const game = await mount({ start: NEARLY_WON, autofocus: '' });
      add(create('div', { style: 'height: 300vh' }));
      const seen = listen(game, 'keydown');
      const clock = stopClock();
      const phases = [];
      const confirm = async () => {
        await settled(game);
        await press(key);
        phases.push(game.phase);
      };
      await confirm();
      await press('Space');
      for (const start of [NEARLY_WON, NEARLY_OVER]) {
        Object.assign(game, { start }).move('left');
        await confirm();
        clock.now += 500;
        await confirm();
      }
      expect(phases).to.eql(['playing', 'won', 'playing', 'over', 'playing']);
      expect(seen.map((event) => event.defaultPrevented)).to.eql(Array(6).fill(true));
    });
  }

  it('take Try again after a slotted button was clicked, but leave a slotted field its focus', async () => {
    const clock = stopClock();
    const phases = [];
    for (const tag of ['button', 'input']) {
      const game = await playing(NEARLY_OVER, { 'no-storage': '' });
      const widget = add(create('div', { slot: 'actions' }), game);
      widget.attachShadow({ mode: 'open' }).append(create(tag));
      widget.shadowRoot.firstChild.focus();
      game.move('left');
      await settled(game);
      clock.now += 500;
      await press('Enter');
      phases.push(game.phase);
      game.remove();
    }
    expect(phases).to.eql(['playing', 'over']);
  });

  it('do not take a Try again that the page has hidden', async () => {
    addStyle('tile-merge-game::part(try-again) { display: none }');
    const game = await playing(NEARLY_OVER);
    const clock = stopClock();
    game.move('left');
    await settled(game);
    clock.now += 500;
    await press('Enter');
    expect(game.phase).to.equal('over');
  });

  it("are the page's while the board is out of sight", async () => {
    const game = await playing(PAIRS, { 'global-keys': '' });
    add(create('div', { style: 'height: 300vh' }));
    const seen = listen(game, 'keydown');
    await scrollAndSee(game, 380);
    for (const key of ['ArrowLeft', 's']) await press(key);
    expect(seen.map((event) => event.defaultPrevented)).to.eql([false, false]);
    await mouse.click(button(game, 'Left'));
    await until(() => scrollY < 100);
    expect(game.game.moves).to.equal(0);
    await scrollAndSee(game, 0);
    await press('ArrowLeft');
    expect(game.game.moves).to.equal(1);
  });

  inChromium('scroll long instructions that have the focus', async () => {
    const game = await mount({
      messages: JSON.stringify({ intro: 'Slide the tiles. '.repeat(70) }),
    });
    const words = game.shadowRoot.querySelector('.words');
    words.focus();
    await press('ArrowDown');
    await until(() => words.scrollTop > 0);
    expect(game.phase).to.equal('title');
  });

  it('scroll all the way back to the board, and play again after a pause', async () => {
    const game = await playing('. . . . / . . . . / . . . . / 2 4 8 16', { 'global-keys': '' });
    add(create('div', { style: 'height: 300vh' }));
    const clock = stopClock();
    const seen = listen(game, 'keydown');
    // The test does the scrolling, since each engine's key goes its own distance.
    listen(window, 'keydown', (event) => event.preventDefault());
    for (const [top, pause] of [
      [380, 0],
      [120, 5000],
      [2, 5000],
      [0, 300],
      [0, 2000],
    ]) {
      await scrollAndSee(game, top);
      clock.now += pause;
      await press('ArrowUp');
    }
    expect([seen.length, game.game.moves]).to.eql([5, 0]);
    clock.now += 3000;
    await press('ArrowUp');
    expect(game.game.moves).to.equal(1);
  });

  inChromium('keep a Space that is held from the title from scrolling the page', async () => {
    const game = await mount({ autofocus: '' });
    const seen = listen(game, 'keydown');
    await keyDown('Space');
    await settled(game);
    await keyDown('Space');
    expect(seen.map((event) => [event.repeat, event.defaultPrevented])).to.eql([
      [false, true],
      [true, true],
    ]);
  });
});

describe('the keys attribute', () => {
  const MIDDLE = '. . . / . 1024 . / . . .';

  it('vim adds H, J, K and L', async () => {
    const game = await playing(MIDDLE, { keys: ' Vim ' });
    for (const key of 'hjlks') await press(key);
    expect(movesOf(game.game)).to.eql(['left', 'down', 'right', 'up', 'down']);
  });

  it('arrows leaves every letter and digit to the page, and names none', async () => {
    const game = await playing(MIDDLE, { keys: 'arrows', 'global-keys': '' });
    await press('ArrowLeft');
    const heard = listen(window, 'keydown');
    for (const key of 'wasdhu1') await press(key);
    expect([heard.filter((event) => !event.defaultPrevented).length, game.game.moves]).to.eql([
      7, 1,
    ]);
    expect(wordsIn(game)).to.not.match(/WASD|Keys 1/);
  });
});

describe('global-keys', () => {
  it('plays with focus on something around the game', async () => {
    const main = add(create('main', { tabindex: -1 }));
    const game = await mount({ start: PAIRS, 'global-keys': '' }, main);
    main.focus();
    await press('ArrowLeft');
    expect(game.score).to.equal(8);
  });

  const mountGlobal = () => mount({ start: PAIRS, seed: 'test', 'global-keys': '' });

  it('plays with focus on nothing or on a button, and takes no focus', async () => {
    const game = await mountGlobal();
    await press('Space');
    await press('ArrowLeft');
    const pageButton = add(create('button', {}, 'Page'));
    pageButton.focus();
    await press('ArrowLeft');
    await settled(game);
    expect([game.game.moves, document.activeElement === pageButton]).to.eql([2, true]);
  });

  it("leaves the page's fields, editable text and widgets alone, in shadow roots too", async () => {
    const game = await mountGlobal();
    const inner = create('input');
    add(create('div')).attachShadow({ mode: 'open' }).append(inner);
    const others = [
      create('textarea'),
      create('input', { type: 'range' }),
      create('div', { contenteditable: '' }),
      create('div', { tabindex: 0, role: 'slider' }),
      create('button', { role: 'tab' }),
    ];
    const inDialog = add(create('button'), add(create('div', { role: 'dialog' })));
    for (const element of [inner, inDialog, ...others.map((each) => add(each))]) {
      element.focus();
      await press('ArrowLeft');
    }
    expect(game.phase).to.equal('title');
  });

  it('does not play a key that the page cancelled, or while hidden, inert, behind a modal or removed', async () => {
    const game = await mountGlobal();
    document.addEventListener('keydown', (event) => event.preventDefault(), { once: true });
    await press('ArrowLeft');
    for (const attribute of ['hidden', 'inert']) {
      game.parentNode.toggleAttribute(attribute);
      await press('ArrowLeft');
      game.parentNode.toggleAttribute(attribute);
    }
    const dialog = add(create('dialog', {}, create('button', {}, 'OK')));
    dialog.showModal();
    await press('ArrowLeft');
    dialog.close();
    game.remove();
    await press('ArrowLeft');
    expect(game.phase).to.equal('title');
  });
});

describe('focus', () => {
  it("reaches the title's own button first, and stays when the title goes", async () => {
    add(create('input')).focus();
    const game = await mount({}, add(create('div', { slot: 'actions' })));
    await press('Tab');
    expect(focusIn(game)).to.match(/click to start$/i);
    game.play();
    expect(focusIn(await settled(game))).to.equal('application');
  });

  it('is not taken from the page by anything that a script does', async () => {
    const field = add(create('input'));
    field.focus();
    const game = await mount({ start: NEARLY_OVER });
    for (const act of [() => game.play(), () => game.move('left'), () => game.newGame()]) {
      act();
      await settled(game);
    }
    expect(document.activeElement === field).to.equal(true);
  });

  it('comes with autofocus when a hidden game is first shown, and only then', async () => {
    const holder = add(create('div', { hidden: '' }));
    const game = await mount({ autofocus: '' }, holder);
    holder.hidden = false;
    await settled(await settled(game));
    expect(focusIn(game)).to.equal('dialog');
    document.activeElement.blur();
    holder.style.width = '300px';
    await settled(await settled(game));
    expect(focusIn(game)).to.equal(null);
  });

  it('does not come with autofocus="false"', async () => {
    expect(focusIn(await settled(await mount({ autofocus: 'false' })))).to.equal(null);
  });

  it('comes with a click on any part of the game', async () => {
    const game = await playing(PAIRS);
    document.activeElement.blur();
    await mouse.click(part(game, 'score'));
    expect(focusIn(game)).to.equal('application');
  });

  it('goes round every control with Tab, visibly, and out again', async () => {
    const before = add(create('input'));
    const game = await playing(PAIRS);
    const after = add(create('input'));
    before.focus();
    for (const name of ['Undo', 'New game', 'application', 'Left', 'Up', 'Down', 'Right']) {
      await press('Tab');
      const { outlineStyle } = getComputedStyle(focusedIn(game));
      expect(focusIn(game)).to.equal(name);
      // Under WebDriver, WebKit's window is never the active one, and shows no focus at all.
      if (engine !== 'webkit') expect(outlineStyle, name).to.equal('solid');
    }
    await press('Tab');
    expect(document.activeElement === after).to.equal(true);
  });

  it('is not dropped when what has it goes away', async () => {
    const game = await playing(NEARLY_OVER);
    const share = add(create('button', { slot: 'result' }, 'Share'), game);
    part(game, 'undo').focus();
    game.noUndo = true;
    expect(focusIn(await settled(game))).to.equal('application');
    game.move('left');
    await settled(game);
    share.focus();
    game.newGame();
    expect(focusIn(await settled(game))).to.equal('application');
  });
});
