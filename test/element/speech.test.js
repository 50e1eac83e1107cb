import { expect } from '@open-wc/testing';
import { accessibilityTree, can, press } from '../harness/input.js';
import { mount, NEARLY_OVER, PAIRS, playing, settled, spoken, until } from './stage.js';

const SPAWN = 'New [24], row \\d, column \\d\\.';

/** Presses a key and gives what is then said. */
async function hear(game, key) {
  const before = spoken(game);
  await press(key);
  await until(() => spoken(game) !== before);
  return spoken(game).trim();
}

describe('the status', () => {
  it('says what merged and where the new tile is', async () => {
    const game = await playing(PAIRS);
    const said = await hear(game, 'ArrowLeft');
    const [, value, row, column] = /^Merged 4, 4\. New (\d), row (\d), column (\d)\.$/.exec(said);
    expect(game.game.cells[(row - 1) * 4 + (column - 1)]).to.equal(Number(value));
  });

  it('says again that nothing moved, and reads a row', async () => {
    const game = await playing('2 . 131072 / . . . / . . .');
    expect(await hear(game, 'ArrowUp')).to.equal('Nothing moved.');
    expect(await hear(game, 'ArrowUp')).to.equal('Nothing moved.');
    expect(await hear(game, '1')).to.equal('Row 1: 2, empty, 131072.');
    expect(await hear(game, 'ArrowDown')).to.match(new RegExp(`^${SPAWN}$`));
    expect(await hear(game, 'u')).to.equal('Undone.');
  });

  it('says which game is on the board', async () => {
    const game = await mount({ start: '. 2 . / . . . / . . 2', autofocus: '' });
    expect(await hear(game, 'Space')).to.equal(
      'New game. New 2, row 1, column 2. New 2, row 3, column 3.',
    );
    await hear(game, 'ArrowLeft');
    game.load(game.record);
    await until(() => spoken(game) === 'Guest game, not saved. Score 0');
    game.unload();
    await until(() => spoken(game) === 'Your game. Score 0');
  });

  it('says an ending where no dialog takes the focus to say it', async () => {
    const game = await mount({ start: NEARLY_OVER, 'global-keys': '' });
    expect(await hear(game, 'ArrowLeft')).to.match(/ Game over$/);
  });

  it('speaks only the first and the last move of fast play', async () => {
    const game = await mount({ size: 6, seed: 'fast' });
    const { now } = performance;
    const said = new Set();
    performance.now = () => 0;
    for (let turn = 0; turn < 12; turn++) {
      game.move(['left', 'down', 'right', 'up'][turn % 4]);
      said.add(spoken(await settled(game)));
    }
    game.undo();
    performance.now = now;
    expect(said.size).to.equal(1);
    await until(() => spoken(game) === 'Undone.');
  });
});

(can.accessibilityTree ? describe : describe.skip)('without sight', () => {
  const descend = (node) => [node, ...(node.children ?? []).flatMap(descend)];
  const nodes = async () => descend(await accessibilityTree({ interestingOnly: false }));
  const withRole = async (role) => (await nodes()).filter((node) => node.role === role);
  const wordsOf = (node) =>
    descend(node)
      .filter(({ role }) => role === 'StaticText')
      .map(({ name }) => name)
      .join('');
  const focused = async () => (await nodes()).findLast((node) => node.focused);
  const status = async () => wordsOf((await withRole('status'))[0]);

  it('has a table beside a board that takes the arrows and holds only its help', async () => {
    const game = await playing('2 . 4 / . 8 . / . . .');
    game.move('down');
    game.newGame();
    await settled(game);
    const [around, board] = await withRole('application');
    expect([around.name, board.name, board.description]).to.eql([
      'Tile Merge',
      'Board, 3 by 3',
      'Arrow keys or WASD to move Keys 1 to 3 read a row.',
    ]);
    expect(wordsOf(board)).to.match(/^Arrow keys or WASD to move\s*Keys 1 to 3 read a row\.$/);
    const rows = (await withRole('row')).map((row) => row.children.map(({ name }) => name).join());
    expect(rows).to.eql(['2,empty,4', 'empty,8,empty', 'empty,empty,empty']);
  });

  it('a small game is played from title to game over by the tree and the announcements', async () => {
    await mount({ size: 3, target: 8, seed: 'blind', autofocus: '' });
    expect(await focused()).to.include({ role: 'dialog', name: 'Tile Merge' });
    await press('Space');
    await until(async () => (await focused()).role === 'application');

    /** Chooses a move from the table alone: any that has room, or a pair, in its direction. */
    const chooseKey = async () => {
      const cells = (await withRole('cell')).map(({ name }) => Number(name) || 0);
      const goesTo = (cell, other) => cells[cell] && [0, cells[cell]].includes(cells[other]);
      if (cells.some((_, cell) => cell % 3 > 0 && goesTo(cell, cell - 1))) return 'ArrowLeft';
      if (cells.some((_, cell) => cell % 3 < 2 && goesTo(cell, cell + 1))) return 'ArrowRight';
      return cells.some((_, cell) => goesTo(cell, cell + 3)) ? 'ArrowDown' : 'ArrowUp';
    };

    let said = await status();
    let wins = 0;
    while (!(await focused()).name.startsWith('Game over')) {
      await press(await chooseKey());
      await until(async () => (await status()) !== said);
      said = await status();
      // The dialog that takes the focus says an ending, so the status does not.
      expect(said.trim()).to.match(new RegExp(`${SPAWN}$`));
      if (!(await focused()).name.startsWith('You made 8! Score')) continue;
      wins++;
      await press('Tab');
      expect((await focused()).name).to.equal('Keep playing');
      await press('Enter');
    }
    const ending = await focused();
    expect([wins, ending.role, ending.modal ?? false]).to.eql([1, 'dialog', false]);
    expect(ending.name).to.match(
      /^Game over Final score \d+ New best! Largest tile \d+ Moves \d+$/,
    );
  });
});
