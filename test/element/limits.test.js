import { expect } from '@open-wc/testing';
import { createGame, move, toRecord } from '../../packages/core/src/index.js';
import { mouse, press } from '../harness/input.js';
import {
  add,
  button,
  centreOf,
  create,
  expectPictureOfGame,
  listen,
  logEvents,
  mount,
  NEARLY_OVER,
  PAIRS,
  part,
  playing,
  rootsOf,
  settled,
  spoken,
  textOf,
  until,
  visibleTiles,
  warnings,
} from './stage.js';

const recordOf = (setup, directions) =>
  toRecord(directions.split(' ').reduce(move, createGame(setup)));
const reasonsIn = (events) => events.map(({ detail }) => detail.reason);

describe('max-moves', () => {
  it('shows and speaks the moves that are left, and refuses the one too many', async () => {
    const game = await playing(PAIRS, { 'max-moves': ' 2 ' });
    const endings = listen(game, 'game-over');
    expect(textOf(game.shadowRoot.firstElementChild)).to.include('Moves left: 2');
    await press('ArrowLeft');
    await until(() => spoken(game).includes('Moves left: 1'));
    for (const key of ['ArrowDown', 'ArrowRight']) await press(key);
    expect([game.game.moves, game.phase, reasonsIn(endings)]).to.eql([2, 'over', ['max-moves']]);
  });

  it('has a save and a best score of its own', async () => {
    const game = await playing(PAIRS);
    for (const direction of ['left', 'left', 'down']) game.move(direction);
    game.maxMoves = 2;
    expect([game.phase, game.game.moves, game.best]).to.eql(['playing', 0, 0]);
    game.maxMoves = undefined;
    expect(game.game.moves).to.equal(3);
  });

  it('holds for a guest, and for a restored game', async () => {
    const game = await playing(PAIRS, { 'max-moves': 2 });
    game.load(recordOf(game.game.setup, 'left'));
    expect([game.move('down'), game.move('right'), game.phase]).to.eql([true, false, 'over']);
    expect(game.restore(recordOf(game.game.setup, 'left down right')).error.code).to.equal(
      'too-long',
    );
  });
});

describe('end()', () => {
  it('ends the game once, with its reason, and no undo goes on', async () => {
    const game = await playing(PAIRS);
    await press('ArrowLeft');
    const log = logEvents();
    expect([game.end(), game.end()]).to.eql([true, false]);
    await settled(game);
    await press('u');
    expect(log).to.eql([
      ['phase-change', { phase: 'over', guest: false }],
      ['game-over', { score: 8, record: game.record, reason: 'ended', guest: false }],
    ]);
    await mouse.click(part(game, 'try-again'));
    expect([game.phase, game.undo(), game.phase]).to.eql(['playing', true, 'over']);
  });

  it('leaves a game that is stuck as it is', async () => {
    const game = await playing(NEARLY_OVER);
    const endings = listen(game, 'game-over');
    game.move('left');
    expect([game.end(), reasonsIn(endings), game.undo()]).to.eql([false, ['stuck'], true]);
  });
});

describe('paused', () => {
  it('stops every way to play from the moment it is set, and hides the tiles from all', async () => {
    const game = await playing(PAIRS);
    game.move('left');
    const log = logEvents();
    game.paused = true;
    expect([game.move('down'), game.undo(), game.matches(':state(paused)')]).to.eql([
      false,
      false,
      true,
    ]);
    await settled(game);
    for (const key of ['ArrowDown', 'u', '1']) await press(key);
    await mouse.drag(part(game, 'board'), centreOf(part(game, 'board'), 0, 90));
    for (const name of ['Down', 'Undo', 'New game']) await mouse.click(button(game, name));
    await settled(game);
    expect([log, game.phase, visibleTiles(game).length]).to.eql([[], 'playing', 0]);
    expect(
      rootsOf(game)
        .map((root) => textOf(root.firstElementChild))
        .join(),
    )
      .to.include('Paused')
      .and.not.match(/empty|Row 1/);

    game.paused = false;
    await expectPictureOfGame(game);
    expect([game.move('down'), game.matches(':state(paused)')]).to.eql([true, false]);
  });

  it('keeps the title up', async () => {
    const game = await mount({ paused: '', autofocus: '' });
    await press('Space');
    await mouse.click(part(game, 'overlay'));
    expect(game.phase).to.equal('title');
  });
});

describe('restore()', () => {
  const record = recordOf({ seed: 'account' }, 'left down right up left down');

  it("makes a record the player's own, saved game, and keeps the one that it replaces", async () => {
    const game = await playing('', { seed: '' });
    for (const key of 'ad') await press(key);
    const replaced = game.record;
    game.load(replaced);
    const log = logEvents();
    expect(game.restore(` ${record}\n`, { best: '900' }).ok).to.equal(true);
    expect(log[0]).to.eql(['game-change', { cause: 'restore', merged: [], guest: false }]);
    await expectPictureOfGame(game);
    const reloaded = await mount();
    expect([reloaded.record, reloaded.best]).to.eql([record, 900]);
    await mouse.click(button(game, 'Back to last game'));
    expect(game.record).to.equal(replaced);
  });

  it('leaves a random seed random, and never lowers the best', async () => {
    const game = await mount();
    for (const best of [900, 5, 'lots']) game.restore(record, { best });
    game.newGame();
    expect([game.game.setup.seed === 'account', game.best]).to.eql([false, 900]);
    expect(warnings.join()).to.include('best must be a whole number from 0, not "lots"');
  });

  for (const action of ['move', 'undo']) {
    it(`does not reverse another game's ${action} when it is given the record on its board`, async () => {
      const [first, second] = [await mount(), await mount()];
      first.restore(record);
      await settled(second);
      // The second hears of this only after the task, as a tab does that is busy.
      first[action]('right');
      const latest = first.record;
      expect([second.record, latest === record]).to.eql([record, false]);
      second.restore(second.record, { best: 900 });
      await settled(first);
      for (const game of [first, second]) expect([game.record, game.best]).to.eql([latest, 900]);
    });
  }

  it('changes nothing when the record is damaged or of another setup', async () => {
    const game = await mount({ size: 5 });
    const log = logEvents();
    expect(game.restore(record.slice(1), { best: 9 }).error.code).to.equal('malformed');
    expect(game.restore(record, { best: 9 }).error).to.eql({
      code: 'other-setup',
      message: "The record's size is 4, not 5",
    });
    expect([log, game.best, localStorage.length]).to.eql([[], 0, 0]);
  });
});

it('clearSaved() deletes the saves even with no-storage, and the game stays', async () => {
  const game = await playing(PAIRS);
  await press('ArrowLeft');
  game.noStorage = true;
  game.clearSaved();
  await expectPictureOfGame(game);
  expect([localStorage.length, game.score, game.best]).to.eql([0, 8, 8]);
});

it('nothing in the status slot moves the board', async () => {
  const game = await playing(PAIRS);
  const status = add(create('div', { slot: 'status' }), game);
  await settled(await settled(game));
  const placeOfBoard = () => JSON.stringify(part(game, 'board').getBoundingClientRect());
  const place = placeOfBoard();
  Object.assign(status, { textContent: 'A long time left. '.repeat(30), style: 'font-size: 40px' });
  await settled(await settled(game));
  expect([status.offsetHeight > 0, placeOfBoard()]).to.eql([true, place]);
});
