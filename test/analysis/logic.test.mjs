import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, move } from '../../dist/lib/core/src/index.js';
import { Variation } from '../../dist/lib/element/src/elements/analysis/variation.js';
import { formatLine, parseLine } from '../../dist/lib/element/src/elements/analysis/line-text.js';
import { addMovesOf, recordFrom } from '../../dist/lib/element/src/elements/analysis/practice.js';
import {
  readPosition,
  tileBeginning,
} from '../../dist/lib/element/src/shared/editing/read-position.js';
import { JobQueue } from '../../dist/lib/element/src/shared/worker/job-queue.js';

const CELLS = [2, 2, 0, 0, 4, 0, 0, 0, 0];
const SLID = [4, 0, 0, 4, 0, 0, 0, 0, 0];

describe('a line of analysis', () => {
  it('waits after a move for a tile that the game could have dealt', () => {
    const line = new Variation(CELLS);
    assert.deepEqual([line.play('up'), line.play('left'), line.play('down')], [false, true, false]);
    line.place(0, 2);
    line.place(1, 8);
    assert.deepEqual(line.step, { cells: SLID, move: 'left', awaitsTile: true });
    line.place(8, 4);
    line.place(7, 2);
    assert.deepEqual(line.step, { cells: [4, 0, 0, 4, 0, 0, 0, 0, 4], move: 'left' });
  });

  it('deals each empty cell equally often, and a 4 one time in ten', () => {
    const counts = {};
    for (let draw = 0; draw < 700; draw++) {
      const line = new Variation(CELLS);
      line.play('left');
      line.deal((draw + 0.5) / 700);
      const cell = line.step.cells.findIndex((value, at) => value !== SLID[at]);
      (counts[cell] ??= { 2: 0, 4: 0 })[line.step.cells[cell]]++;
    }
    assert.deepEqual(Object.values(counts), Array(7).fill({ 2: 90, 4: 10 }));
  });

  it('steps back and forward over moves and edits, until a new step replaces those ahead', () => {
    const line = new Variation(CELLS);
    line.edit([...CELLS]);
    line.edit(SLID);
    line.play('up');
    for (const index of [0, -1, 3]) line.goTo(index);
    assert.deepEqual([line.step.cells, line.steps.length], [CELLS, 3]);
    line.play('down');
    assert.deepEqual(
      line.steps.map((step) => step.move),
      [undefined, 'down'],
    );
  });

  it('goes on with the moves of a practice game', () => {
    const first = move(createGame({ start: CELLS.join(' '), seed: 'a' }), 'left');
    const second = move(first, 'down');
    const line = new Variation(CELLS);
    addMovesOf(second, line);
    assert.deepEqual(
      line.steps.map(({ cells }) => cells),
      [CELLS, first.cells, second.cells],
    );
    assert.equal(recordFrom([2 ** 31, ...CELLS.slice(1)]), undefined);
  });
});

describe('a line as text', () => {
  it('has the first board, and a word for each move', () => {
    const line = new Variation(CELLS);
    assert.equal(formatLine(line), '');
    line.play('left');
    line.place(8, 2);
    line.play('up');
    line.place(3, 4);
    line.play('right');
    assert.equal(formatLine(line), '2-2-0-0-4-0-0-0-0_l8_U3_r');
  });

  it('gives back every move, and the board on show', () => {
    const acts = [
      (line, pick) => line.play(['left', 'up', 'down', 'right'][pick % 4]),
      (line, pick) => line.place(pick % 9, pick % 2 ? 2 : 4),
      (line, pick) => line.deal(pick / 100),
      (line, pick) => line.edit(line.step.cells.with(pick % 9, 8)),
      (line, pick) => line.goTo(line.index - (pick % 2)),
    ];
    const script = fc.array(fc.tuple(fc.nat(4), fc.nat(99)), { minLength: 15, maxLength: 40 });
    const movesIn = ({ steps }) => steps.filter((step) => step.move);
    const property = fc.property(script, (calls) => {
      const line = new Variation(CELLS);
      for (const [act, pick] of calls) acts[act](line, pick);
      fc.pre(movesIn(line).length > 0);
      const read = parseLine(formatLine(line), line.step.cells);
      assert.deepEqual([movesIn(read), read.step.cells], [movesIn(line), line.step.cells]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('is refused if a step is impossible, or none has the position', () => {
    const start = CELLS.join('-');
    const bad = ['u', 'l0', 'l9', 'l_d', 'x1', '', '2-3', 'l1_'.repeat(40_000)];
    for (const rest of bad) assert.equal(parseLine(`${start}_${rest}`, CELLS), undefined, rest);
    assert.equal(parseLine(`${start}_l1`, SLID), undefined);
  });
});

describe('a typed position', () => {
  const words = new Map([
    [2, 'Egg'],
    [4, 'Big egg'],
    [8, 'C++ (1/2)'],
    [16, '2'],
    [32, 'Twin'],
    [64, 'twin'],
  ]);

  it("may be in the tiles' words, in any case", () => {
    for (const text of [
      'egg EGG . / . big egg . / . . .',
      'Egg,2,\n,Big egg,\n,,',
      '```text\r\n2 2 .\r\n. 4 .\r\n. . .\r\n```',
      'Egg\tEgg \t\r\n\tBig egg\t\r\n\t\t\r\n',
      '[["Egg","Egg",0],[0,"Big egg",0],[0,0,0]]',
      'Ｅｇｇ　２　．／．　４　．／．　．　．',
    ]) {
      assert.deepEqual(readPosition(text, words), { cells: CELLS }, text);
    }
    assert.equal(readPosition('c++ (1/2) . . / . . . / . . .', words).cells[0], 8);
  });

  it("may have a spreadsheet's thousands separators", () => {
    const { cells } = readPosition('1,024\t2.048\t4\u202f096\n0\t0\t0\n0\t0\t16 384', new Map());
    assert.deepEqual(cells.filter(Boolean), [1024, 2048, 4096, 16384]);
    const csv = readPosition('"8,192",0,0\n2,128,0\n0,0,0', new Map());
    assert.deepEqual(csv.cells.filter(Boolean), [8192, 2, 128]);
  });

  it('is refused with its cause', () => {
    for (const [text, key, values] of [
      ['2 3', 'editorNotATile', { word: '3' }],
      ['Twin . . / . . . / . . .', 'editorNotATile', { word: 'Twin' }],
      ['Eggs . . / . . . / . . .', 'editorNotATile', { word: 'Eggs' }],
      ['2 2 4 8 / 16 . . / . . . . / . . . .', 'editorUnevenRow', { row: '2' }],
      ['2 2 . . / . 4 . . / . . . .', 'editorNotSquare', { rows: '3', columns: '4' }],
      ['2 2 4 8 2', 'editorNoRows', { count: '5' }],
      ['2 '.repeat(6000), 'editorTooLong', undefined],
    ]) {
      const { problem } = readPosition(text, words);
      assert.deepEqual([problem.key, problem.values], [key, values]);
    }
  });

  it('has in a cell the smallest tile that begins with what was typed', () => {
    const tiles = ['1', '12', '10', '3', '204', '４', 'b', '7'].map((typed) =>
      tileBeginning(typed, words),
    );
    assert.deepEqual(tiles, [16, 128, 1024, 32, 2048, 4, 4, undefined]);
  });
});

describe("a worker's queue", () => {
  function start(onReply) {
    const steps = [];
    const queue = new JobQueue({
      double: (number) => 2 * number,
      fail: () => JSON.parse('{'),
      *count(total) {
        for (let done = 1; done <= total; done++) yield steps.push(done);
        return 'counted';
      },
    });
    queue.sliceMs = 0;
    return { steps, send: (request) => queue.receive(request, onReply) };
  }

  it('answers a question in the middle of a long job, which then goes on', async () => {
    const replies = [];
    await new Promise((resolve) => {
      const { send } = start((reply) => {
        replies.push(reply.progress ?? reply.result);
        if (reply.progress === 1) send({ id: 2, name: 'double', args: [21] });
        if (reply.result === 'counted') resolve();
      });
      send({ id: 1, name: 'count', args: [3] });
    });
    assert.deepEqual(replies, [1, 42, 2, 3, 'counted']);
  });

  it('does no more of a job that is cancelled, and reports an error', async () => {
    const [steps, error] = await new Promise((resolve) => {
      const { send, steps } = start((reply) => {
        if (reply.progress === 2) {
          send({ id: 2, cancel: true });
          send({ id: 1, name: 'fail', args: [] });
        }
        if (reply.error) resolve([steps, reply.error]);
      });
      send({ id: 2, name: 'count', args: [100] });
    });
    assert.deepEqual([steps, error.name], [[1, 2], 'SyntaxError']);
  });
});
