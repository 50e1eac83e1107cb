import { expect } from '@open-wc/testing';
import { press } from '../harness/input.js';
import {
  add,
  afterTest,
  button,
  create,
  drawn,
  expectPictureOfGame,
  logEvents,
  mount,
  NEARLY_OVER,
  PAIRS,
  part,
  playing,
  settled,
  sideBySide,
  textOf,
  warnings,
} from './stage.js';

describe('setup attributes', () => {
  for (const size of [3, 5, 8]) {
    it(`draw a board of ${size}`, async () => {
      const game = await playing('', { size });
      await press('ArrowDown');
      expect(await drawn(game))
        .to.have.length(size * size)
        .and.eql(game.game.cells);
    });
  }

  it('deal the same game again with a seed, and another without', async () => {
    const [seeded, random] = [await mount({ seed: 'x' }), await mount()];
    const records = [seeded.record, random.record];
    seeded.newGame();
    random.newGame();
    expect([seeded.record === records[0], random.record === records[1]]).to.eql([true, false]);
  });

  for (const [name, value, says] of [
    ['size', '12', 'size must be a whole number from 3 to 8, not "12"'],
    ['size', 'big', 'not "big"'],
    ['target', '1000', 'target must be a power of two from 8 to 131072, not "1000"'],
    ['start', '2 3 4', 'not "3"'],
    ['seed', 'x'.repeat(101), 'at most 100 characters'],
    ['messages', '{score:', 'messages must be a JSON object'],
    ['messages', '{"scroe":"x"}', 'not "scroe: x"'],
    ['messages', '{"score":7}', 'not "score: 7"'],
    ['messages', '{"name":{"toString":1}}', 'not "name: { toString }"'],
    ['messages', '[{"toString":1}]', 'messages must be a JSON object'],
    ['messages', '{"toString":"x"}', 'not "toString: x"'],
    ['messages', `{"name":"${'x'.repeat(50)}" "over":"Done"}`, '" "over"'],
    ['faces', '{"2":{"toString":1}}', 'not "2: { toString }"'],
    ['faces', '{"2":{"alt":"An apple","scr":"apple.png"}}', 'not "2: { alt, scr }"'],
    ['faces', '{"02":"x"}', 'not "02: x"'],
    ['faces', '{"2":{"src":"data:,missing","alt":""}}', 'cannot load the face data:,missing'],
    ['max-moves', '0', 'max-moves must be a whole number from 1, not "0"'],
    ['max-moves', '1.5', 'not "1.5"'],
    ['max-moves', 'many', 'not "many"'],
    ['keys', 'emacs', 'keys must be wasd, vim or arrows, not "emacs"'],
    ['faces', '["a"]', 'faces must be a JSON object'],
    ['faces', '{"3":"x"}', 'not "3: x"'],
    ['faces', '{"2":null}', 'not "2: null"'],
  ]) {
    it(`warn once of ${name}=${value.slice(0, 15)}, and the game plays`, async () => {
      const game = await mount({ [name]: value, autofocus: '' });
      game.storageKey = 'again';
      game.lang = 'de';
      await press('ArrowLeft');
      await press('ArrowRight');
      await expectPictureOfGame(game);
      expect([game.game.setup.size, game.game.setup.target, game.game.moves > 0]).to.eql([
        4,
        2048,
        true,
      ]);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(says);
    });
  }

  it('keep their good values beside a bad one, and take padded or empty ones', async () => {
    const game = await mount({ size: ' 5\n', target: '7', seed: 'kept', start: '', faces: ' ' });
    expect(game.game.setup).to.eql({ size: 5, target: 2048, seed: 'kept' });
    expect(warnings).to.have.length(1);
  });

  it('that change in one task apply together', async () => {
    const game = await mount({ size: 3 });
    const log = logEvents();
    game.target = 4096;
    game.size = 5;
    await settled(game);
    expect([log, warnings]).to.eql([
      [['game-change', { cause: 'restore', merged: [], guest: false }]],
      [],
    ]);
    game.removeAttribute('size');
    expect([game.size, game.game.cells.length]).to.eql([4, 16]);
  });

  it('go back to their defaults when removed', async () => {
    const given = { size: 5, target: 64, seed: 'x', start: PAIRS, 'max-moves': 1, keys: 'vim' };
    const game = await mount(given);
    for (const name of Object.keys(given)) game.removeAttribute(name);
    const { size, target, seed, start } = game.game.setup;
    expect([size, target, seed === 'x', start]).to.eql([4, 2048, false, undefined]);
    expect([game.maxMoves, game.keys]).to.eql([undefined, 'wasd']);
  });

  it('that were set before the upgrade count from the first read, which draws nothing', () => {
    const inert = document.implementation.createHTMLDocument();
    const game = Object.assign(inert.createElement('tile-merge-game'), { size: 6 });
    add(game);
    expect([game.game.cells.length, game.shadowRoot.querySelectorAll('div').length]).to.eql([
      36, 0,
    ]);
  });

  it('take "false" as off, and reflect properties', async () => {
    const game = await mount({ 'no-undo': 'false' });
    expect(game.noUndo).to.equal(false);
    Object.assign(game, { noUndo: true, size: 6 });
    await settled(game);
    expect([game.getAttribute('no-undo'), game.getAttribute('size')]).to.eql(['', '6']);
  });
});

describe('a saved game', () => {
  async function saved(start) {
    const game = await playing(start);
    await press('ArrowLeft');
    game.remove();
    return game.record;
  }

  it('is there on connection, and announced in a microtask', async () => {
    const record = await saved(PAIRS);
    const log = logEvents();
    const game = add(create('tile-merge-game', { start: PAIRS, seed: 'test' }));
    expect([game.record, game.best, log.length]).to.eql([record, 8, 0]);
    await null;
    expect(log).to.eql([
      ['game-change', { cause: 'restore', merged: [], guest: false }],
      ['score-change', { score: 8, delta: 8, best: 8, guest: false }],
    ]);
  });

  it('is up to date as soon as an element is put back', async () => {
    const game = await playing(PAIRS);
    game.remove();
    const record = await saved(PAIRS);
    expect(add(game).record).to.equal(record);
    await expectPictureOfGame(game);
  });

  it('offers Continue and New game, and can be undone', async () => {
    await saved(PAIRS);
    const game = await mount({ start: PAIRS, seed: 'test', autofocus: '' });
    expect(textOf(part(game, 'overlay'))).to.match(/Continue New game$/);
    await press('Space');
    await press('u');
    expect((await drawn(game)).slice(0, 4)).to.eql([2, 2, 2, 2]);
  });

  it('that was finished opens on its game over, with no game-over event', async () => {
    await saved(NEARLY_OVER);
    const log = logEvents();
    const game = await mount({ start: NEARLY_OVER, seed: 'test' });
    expect(Boolean(button(game, 'Try again'))).to.equal(true);
    expect(log.map(([type]) => type)).to.eql(['game-change', 'score-change', 'phase-change']);
  });

  it('opens when its attributes arrive late, and the first setup keeps its own', async () => {
    const [record, plain] = [await saved(PAIRS), await saved('')];
    const stored = JSON.stringify(localStorage);
    const game = await mount({ seed: 'test' });
    game.setAttribute('start', PAIRS);
    expect([game.record, game.phase]).to.eql([record, 'title']);
    game.removeAttribute('start');
    expect([game.record, JSON.stringify(localStorage)]).to.eql([plain, stored]);
  });

  it('is shared by two elements, unless their storage keys differ', async () => {
    const row = sideBySide();
    const twin = await playing(PAIRS, {}, row);
    const stranger = await playing(PAIRS, { 'storage-key': 'b' }, row);
    const game = await playing(PAIRS, {}, row);
    await press('ArrowLeft');
    expect(await drawn(twin)).to.eql(game.game.cells);
    twin.move('left');
    game.move('down');
    expect([game.game.moves, game.best, stranger.game.moves, stranger.best]).to.eql([
      3,
      twin.best,
      0,
      0,
    ]);
  });

  it('is neither read nor written with no-storage, even when that is set after connection', async () => {
    const touched = [];
    for (const method of ['getItem', 'setItem']) {
      const original = Storage.prototype[method];
      Storage.prototype[method] = (key) => touched.push(key);
      afterTest(() => (Storage.prototype[method] = original));
    }
    const game = add(create('tile-merge-game', { start: PAIRS }));
    game.noStorage = true;
    await settled(game);
    game.move('left');
    game.size = 5;
    game.start = undefined;
    await settled(game);
    game.start = PAIRS;
    expect([game.score, touched]).to.eql([8, []]);
  });

  it('begins with the game in play when no-storage is lifted', async () => {
    const game = await playing(PAIRS, { 'no-storage': '' });
    await press('ArrowLeft');
    game.noStorage = false;
    expect([game.game.moves, game.best]).to.eql([1, 8]);
    const again = await mount({ start: PAIRS, seed: 'test' });
    expect([again.record, again.best]).to.eql([game.record, 8]);
  });

  it('is not written again and again beside another game, when only its record fits', async () => {
    await mount({ size: 5 });
    const game = await playing(PAIRS);
    const { setItem } = Storage.prototype;
    let writes = 0;
    Storage.prototype.setItem = function (key, value) {
      if (!key.includes(':game:') || ++writes > 50) throw new Error('full');
      setItem.call(this, key, value);
    };
    afterTest(() => (Storage.prototype.setItem = setItem));
    game.move('left');
    await settled(game);
    expect(writes).to.equal(1);
  });

  it('plays on when storage is really full, warns once, and saves when there is room', async () => {
    const game = await playing(PAIRS);
    for (let length = 2 ** 22, key = 0; length >= 1;) {
      try {
        localStorage.setItem(`${key++}`, 'x'.repeat(length));
      } catch {
        length /= 2;
      }
    }
    await press('ArrowLeft');
    await press('ArrowLeft');
    await expectPictureOfGame(game);
    expect(warnings).to.have.length(1);
    const notice = part(game, 'notice');
    expect([textOf(notice), notice.role]).to.eql(['Your game is not being saved.', 'alert']);
    localStorage.clear();
    await press('ArrowDown');
    expect(Boolean(part(await settled(game), 'notice'))).to.equal(false);
    const again = await mount({ start: PAIRS, seed: 'test' });
    expect([again.record, again.best, again.game.moves]).to.eql([game.record, game.best, 3]);
  });
});
