// Every later release must open golden-records.json. Add to that file; never change what is in it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { anyGame, forAll, parseRecord, publicPart, SIZES, toRecord } from './samples.mjs';
import { draw, hash, replay } from './second-implementation.mjs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const GOLDEN = JSON.parse(read('golden-records.json'));

function asReplayed({ setup: { size, target, seed }, cells, score, moves }) {
  return { size, target, seed, cells, score, moves };
}

describe('golden records', () => {
  it('cover every size, dealt and from a position', () => {
    for (const hasStart of [false, true]) {
      const kind = GOLDEN.filter(({ game }) => 'start' in game.setup === hasStart);
      assert.deepEqual([...new Set(kind.map(({ game }) => game.setup.size))].sort(), SIZES);
    }
  });

  for (const { name, record, game } of GOLDEN) {
    it(`open: ${name}`, () => assert.deepEqual(publicPart(parseRecord(record).game), game));
  }
});

describe('a second implementation of docs/records.md', () => {
  it('opens the golden records', () => {
    for (const { record, game } of GOLDEN) assert.deepEqual(replay(record), asReplayed(game));
  });

  it('agrees with core on any game', () => {
    forAll([anyGame], (game) => assert.deepEqual(replay(toRecord(game)), asReplayed(game)));
  });

  it("gives the doc's worked example", () => {
    const doc = read('../../docs/records.md');
    const { seed, cells, score } = replay(/^tm1-\d\S+$/m.exec(doc)[0]);
    assert.ok(doc.includes(`key is ${hash(seed)}`));
    for (let index = 0; index < 6; index++) assert.ok(doc.includes(` ${draw(seed, index)} `));
    assert.ok(doc.includes(`\`${cells.join(' ')}\` with a score of ${score}`));
  });
});
