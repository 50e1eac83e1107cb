import { expect } from '@open-wc/testing';
import { createGame, move, movesOf, parseRecord, toRecord } from '../../packages/core/src/index.js';
import { engine, mouse, press, pressAll } from '../harness/input.js';
import {
  button,
  drawn,
  expectPictureOfGame,
  focusIn,
  logEvents,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  PAIRS,
  part,
  playing,
  settled,
  textOf,
} from './stage.js';

describe('the title', () => {
  it('shows the name, instructions and prompt with a dealt board', async () => {
    const game = await mount();
    expect(textOf(part(game, 'overlay'))).to.match(/^Tile Merge .* Click to start$/);
    expect(game.game.cells.filter(Boolean)).to.have.length(2);
    expect(game.matches(':state(title)')).to.equal(true);
  });

  // Under WebDriver, WebKit's window is never the active one, so nothing in it matches as focused.
  (engine === 'webkit' ? it.skip : it)(
    'offers Space only where it would start the game, and keeps the wording of a page',
    async () => {
      const prompts = [];
      for (const attributes of [
        { autofocus: '' },
        { 'global-keys': '' },
        { messages: '{"start":"Go"}' },
      ]) {
        prompts.push(textOf(part(await mount(attributes), 'overlay').querySelector('button')));
      }
      expect(prompts).to.eql([
        'Press Space or click to start',
        'Press Space or click to start',
        'Go',
      ]);
    },
  );

  it('starts on Space, without a move', async () => {
    const game = await mount({ autofocus: '' });
    await press('Space');
    await settled(game);
    expect([game.phase, game.game.moves, focusIn(game)]).to.eql(['playing', 0, 'application']);
    expect(Boolean(part(game, 'overlay'))).to.equal(false);
  });

  it('starts on a click anywhere on it, and then takes keys', async () => {
    const game = await mount({ start: PAIRS });
    await mouse.click(part(game, 'board'));
    expect(game.phase).to.equal('playing');
    await press('ArrowLeft');
    expect(game.score).to.equal(8);
  });

  it('starts and moves on an arrow key', async () => {
    const game = await mount({ start: PAIRS, autofocus: '' });
    await press('ArrowRight');
    expect((await drawn(game)).slice(2, 4)).to.eql([4, 4]);
  });
});

describe('playing', () => {
  it('merges each tile once per move, and shows the score and the best', async () => {
    const game = await playing(PAIRS);
    await press('ArrowLeft');
    expect((await drawn(game)).slice(0, 2)).to.eql([4, 4]);
    expect(textOf(part(game, 'score'))).to.match(/^score 8$/i);
    expect(textOf(part(game, 'best'))).to.match(/^best 8$/i);
  });

  it('moves with WASD and with the four buttons', async () => {
    const game = await playing('. . . / . 1024 . / . . .');
    for (const key of 'wasd') await press(key);
    for (const name of ['Up', 'Left', 'Down', 'Right']) await mouse.click(button(game, name));
    const expected = 'up left down right up left down right'
      .split(' ')
      .reduce(move, createGame(game.game.setup));
    expect(expected.moves).to.equal(8);
    expect(game.record).to.equal(toRecord(expected));
  });

  it('counts every one of 1,000 keys with no gap, and draws the result', async () => {
    const game = await playing('', { size: 6, target: 2 ** 20 });
    const ways = Array.from({ length: 1000 }, (_, at) => ['Left', 'Down', 'Right', 'Up'][at % 4]);
    await pressAll(ways.map((way) => `Arrow${way}`));
    const expected = ways.reduce(
      (at, way) => move(at, way.toLowerCase()),
      createGame(game.game.setup),
    );
    expect(expected.moves).to.be.above(950);
    expect(movesOf(game.game)).to.eql(movesOf(expected));
    await expectPictureOfGame(game);
  });

  it('hands out a game that a page cannot change', async () => {
    const game = await playing(PAIRS);
    game.move('left');
    expect(() => game.game.cells.sort()).to.throw(TypeError);
    expect(() => (game.game.score = 9)).to.throw(TypeError);
    expect(() => (game.game.setup.size = 9)).to.throw(TypeError);
    expect(game.move('down')).to.equal(true);
  });

  it('wins, keeps playing, and does not win twice', async () => {
    const game = await playing(NEARLY_WON);
    await press('ArrowLeft');
    expect((await drawn(game))[0]).to.equal(2048);
    expect(textOf(part(game, 'overlay'))).to.equal(
      'You made 2048! Score 2,048 New best! Largest tile 2048 Moves 1 Keep playing New game',
    );
    await press('ArrowDown');
    expect([game.phase, game.game.moves, focusIn(game)]).to.eql(['won', 1, 'dialog']);

    await mouse.click(button(game, 'Keep playing'));
    await press('ArrowDown');
    expect((await drawn(game))[12]).to.equal(2048);
    expect([game.phase, focusIn(game)]).to.eql(['playing', 'application']);
  });

  it('ends with the final score, and starts again', async () => {
    const game = await playing(NEARLY_OVER);
    await press('ArrowLeft');
    await expectPictureOfGame(game);
    expect(textOf(part(game, 'overlay'))).to.equal(
      'Game over Final score 16 New best! Largest tile 512 Moves 1 Try again',
    );

    await mouse.click(button(game, 'Try again'));
    await expectPictureOfGame(game);
    expect([game.phase, game.score, game.best, focusIn(game)]).to.eql([
      'playing',
      0,
      16,
      'application',
    ]);
  });
});

describe('undo', () => {
  it('goes back by button, U, Ctrl+Z and method', async () => {
    const game = await playing();
    const boards = [];
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp']) {
      boards.push(game.game.cells);
      await press(key);
    }
    const ways = [
      () => press('u'),
      () => press('Control+z'),
      () => mouse.click(part(game, 'undo')),
      () => game.undo(),
    ];
    for (const way of ways) {
      await way();
      expect(await drawn(game)).to.eql(boards.pop());
    }
    expect([game.undo(), part(game, 'undo').getAttribute('aria-disabled')]).to.eql([false, 'true']);
  });

  it('leaves the game over', async () => {
    const game = await playing(NEARLY_OVER);
    await press('ArrowLeft');
    await settled(game);
    await press('u');
    await expectPictureOfGame(game);
    expect([game.phase, game.score, focusIn(game)]).to.eql(['playing', 0, 'application']);
  });

  it('is hidden by no-undo, but a stray New game can still be taken back', async () => {
    const game = await playing(PAIRS, { 'no-undo': '' });
    await press('ArrowLeft');
    await press('u');
    const { record } = game;
    expect([Boolean(part(game, 'undo')), game.game.moves]).to.eql([false, 1]);

    await mouse.click(part(game, 'new-game'));
    await mouse.click(part(game, 'new-game'));
    await settled(game);
    await mouse.click(button(game, 'Back to last game'));
    await expectPictureOfGame(game);
    expect([game.record, focusIn(game)]).to.eql([record, 'application']);
  });
});

describe('the last game', () => {
  it('comes back by its button after a stray New game and a move, in a new element too', async () => {
    const game = await playing('', { seed: '' });
    await pressAll('asdwasdw');
    const { record } = game;
    await mouse.click(part(game, 'new-game'));
    await pressAll('ad');
    game.remove();
    const reloaded = await playing('', { seed: '' });
    await mouse.click(button(reloaded, 'Back to last game'));
    await expectPictureOfGame(reloaded);
    expect([reloaded.record, focusIn(reloaded)]).to.eql([record, 'application']);
  });
});

describe('a guest game', () => {
  const record = toRecord(move(createGame({ start: PAIRS, seed: 'friend' }), 'left'));

  it('is playable, stores nothing, and gives the own game back', async () => {
    const game = await playing('', { size: 3 });
    await press('ArrowLeft');
    await press('ArrowDown');
    const own = { record: game.record, best: game.best, stored: JSON.stringify(localStorage) };

    expect(game.load(`\ufeff ${record}\n`).ok).to.equal(true);
    await press('ArrowLeft');
    expect((await drawn(game))[0]).to.equal(8);
    expect(textOf(part(game, 'notice'))).to.include('Guest game, not saved.');
    await mouse.click(part(game, 'new-game'));
    expect([game.guest, game.game.setup.seed, game.score]).to.eql([true, 'friend', 0]);
    await press('ArrowLeft');
    await press('u');

    await settled(game);
    await mouse.click(button(game, 'Back to my game'));
    await expectPictureOfGame(game);
    expect({ record: game.record, best: game.best, stored: JSON.stringify(localStorage) }).to.eql(
      own,
    );
  });

  it('that is over offers the way back', async () => {
    const game = await playing(PAIRS);
    game.load(toRecord(move(createGame({ start: NEARLY_OVER }), 'left')));
    await settled(game);
    expect(textOf(part(game, 'overlay'))).to.match(/Moves 1 Try again$/);
    await mouse.click(button(game, 'Back to my game'));
    expect([game.guest, game.phase]).to.eql([false, 'playing']);
  });

  it('is refused with no change when its record is cut', async () => {
    const game = await playing(PAIRS);
    const log = logEvents();
    expect(game.load(record.slice(0, -1)).error.code).to.equal('malformed');
    expect(game.load(record, { maxMoves: 0 }).error.code).to.equal('too-long');
    expect([game.guest, log]).to.eql([false, []]);
  });
});

describe('events', () => {
  it('come in order, after the state is committed', async () => {
    const game = await playing(NEARLY_WON);
    const log = logEvents();
    await press('ArrowLeft');
    expect(log).to.eql([
      ['game-change', { cause: 'move', direction: 'left', merged: [2048], guest: false }],
      ['score-change', { score: 2048, delta: 2048, best: 2048, guest: false }],
      ['phase-change', { phase: 'won', guest: false }],
      ['game-won', { score: 2048, record: game.record, guest: false }],
    ]);
    expect(parseRecord(log[3][1].record).game.score).to.equal(2048);
  });

  it('tell of a win that also ends the game', async () => {
    const game = await playing('1024 1024 16 / 8 32 64 / 16 8 128', { target: 2048 });
    const log = logEvents();
    game.move('left');
    expect(log.slice(2).map(([type]) => type)).to.eql(['phase-change', 'game-won', 'game-over']);
    expect(game.matches(':state(over):not(:state(playing))')).to.equal(true);
    expect(textOf(part(await settled(game), 'heading'))).to.equal('You made 2048! Game over');
  });

  it('that a listener causes are delivered afterwards', async () => {
    const game = await playing(PAIRS);
    const log = logEvents();
    game.addEventListener('game-change', () => game.undo(), { once: true });
    game.move('left');
    expect(log.map(([, { cause, delta }]) => cause ?? delta)).to.eql(['move', 8, 'undo', -8]);
  });

  it('are not fired by a move that moves nothing, or a bad one', async () => {
    const game = await playing(PAIRS);
    const log = logEvents();
    expect(game.move('up')).to.equal(false);
    expect(() => game.move('north')).to.throw(RangeError, 'not "north"');
    expect(log).to.eql([]);
  });
});
