import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, isOver, move, toRecord, undo } from '../../dist/lib/core/src/index.js';
import { idOf, NO_GAMES, shownLineOf } from '../../dist/lib/element/src/history/stored-game.js';
import { gamesOf, merge } from '../../dist/lib/element/src/history/merge.js';
import { migrateBackup } from '../../dist/lib/element/src/history/migration.js';
import { entryFor } from '../../dist/lib/element/src/history/activity.js';
import { totalsOf } from '../../dist/lib/element/src/history/totals.js';
import { CYCLE, played } from './samples.mjs';

const SEEDED = { seed: 2048, numRuns: 200 };
const DAYS = ['daily-2027-01-01', 'daily-2027-01-02'];
// Few deals and a low target, so that histories often share a game, part ways in it and win it.
const SETUPS = [{ seed: 'a', target: 16 }, { seed: 'b', target: 16 }, { seed: DAYS[0] }];

const keep = (games, step) => {
  const full = { over: isOver(step.to), isDaily: DAYS.includes(step.to.setup.seed), ...step };
  const entry = entryFor(full, games.entries.get(idOf(step.to.setup)));
  return entry ? merge(games, gamesOf([entry])) : games;
};

const action = fc.record({
  deal: fc.nat(SETUPS.length - 1),
  directions: fc.array(fc.constantFrom(...CYCLE), { maxLength: 12 }),
  undos: fc.nat(4),
  // The clocks of devices disagree, and are set back.
  at: fc.nat(5).map((step) => Date.parse('2027-01-01T12:00') + step * 3e7),
  time: fc.option(fc.nat(9), { nil: undefined }),
});

/** A device's history, and every position that it has reached outside the daily game. */
function playOut(actions) {
  const boards = SETUPS.map((setup) => createGame(setup));
  const reached = [];
  let games = NO_GAMES;
  for (const { deal, directions, undos, at, time } of actions) {
    const from = boards[deal];
    const to = directions.reduce(move, from);
    games = keep(games, { kind: 'moves', from, to, at, time, winTime: time });
    boards[deal] = deal < 2 ? undo(to, undos) : to;
    games = keep(games, { kind: 'undos', from: to, to: boards[deal], at, time });
    if (to.moves) reached.push(to);
  }
  return { games, reached };
}

const device = fc.array(action, { maxLength: 6 }).map(playOut);

/** A browser's version 1 backup after `count` of its games, of which the first `pruned` are gone. */
function oldBackup({ browser, count, pruned }) {
  const seeds = [DAYS[0], `${browser}1`, `${browser}2`, DAYS[1], `${browser}3`].slice(0, count);
  const all = seeds.map((seed, index) => {
    const won = index % 3 === 2;
    const result = { began: 1e12 + index, score: 10 + index, tile: won ? 2048 : 8, won };
    return { size: 4, seed, result };
  });
  const wins = all.filter(({ result }) => result.won).length;
  const days = all.slice(0, pruned).filter(({ seed }) => DAYS.includes(seed));
  return migrateBackup({
    totals: {
      [browser]: { 4: { games: count, wins, bestScore: 9 + count, bestTile: wins ? 2048 : 8 } },
    },
    days: Object.fromEntries(
      days.map(({ seed, result }) => [seed.slice(6), { score: result.score }]),
    ),
    games: all.slice(pruned),
    saves: [],
  });
}

const snapshot = fc.record({
  browser: fc.constantFrom('x', 'y'),
  count: fc.integer({ min: 1, max: 5 }),
  pruned: fc.nat(4),
});

const history = fc.oneof(
  device.map(({ games }) => games),
  snapshot.map(oldBackup),
);
const histories = fc.array(history, { minLength: 1, maxLength: 5 });

const mergeAll = (list) => list.reduce(merge, NO_GAMES);
/** Without fields that are `undefined`, and in any order. */
const plain = ({ entries, carried }) =>
  JSON.parse(JSON.stringify([Object.fromEntries(entries), carried]));

describe('merging', () => {
  it('gives the same in any order, grouping and repetition', () => {
    const shuffled = histories.chain((list) =>
      fc.tuple(
        fc.constant(list),
        fc.shuffledSubarray([...list, ...list], { minLength: 2 * list.length }),
        fc.nat(2 * list.length),
      ),
    );
    const property = fc.property(shuffled, ([list, twice, cut]) => {
      const grouped = merge(mergeAll(twice.slice(cut)), mergeAll(twice.slice(0, cut)));
      assert.deepEqual(plain(grouped), plain(mergeAll(list)));
    });
    fc.assert(property, SEEDED);
  });

  it('lowers no total, and changes neither side', () => {
    const property = fc.property(histories, histories, (ours, theirs) => {
      const sides = [mergeAll(ours), mergeAll(theirs)];
      const before = sides.map(plain);
      const merged = totalsOf(merge(...sides), 4);
      for (const totals of sides.map((side) => totalsOf(side, 4))) {
        for (const name of ['games', 'wins', 'bestScore', 'bestTile']) {
          assert.ok(merged[name] >= totals[name], name);
        }
        assert.ok((merged.bestWinTime ?? Infinity) <= (totals.bestWinTime ?? Infinity));
      }
      assert.deepEqual(sides.map(plain), before);
    });
    fc.assert(property, SEEDED);
  });

  it('counts each game and win once, and keeps the best line that any device played', () => {
    const property = fc.property(fc.array(device, { maxLength: 4 }), (devices) => {
      const merged = mergeAll(devices.map(({ games }) => games));
      const reached = devices.flatMap((each) => each.reached);
      const seedsOf = (games) => new Set(games.map(({ setup }) => setup.seed));
      const won = reached.filter(({ cells, setup }) => Math.max(...cells) >= setup.target);
      assert.equal(totalsOf(merged, 4).games, seedsOf(reached).size);
      assert.equal(totalsOf(merged, 4).wins, seedsOf(won).size);
      for (const { setup, best } of merged.entries.values()) {
        const own = reached.filter((game) => game.setup.seed === setup.seed);
        assert.equal(best.score, Math.max(...own.map(({ score }) => score)));
        assert.ok(own.map(toRecord).includes(best.record));
      }
    });
    fc.assert(property, SEEDED);
  });

  it('counts each game of old backups once, pruned or not', () => {
    const property = fc.property(fc.array(snapshot, { maxLength: 5 }), (snapshots) => {
      const latest = (name) =>
        Math.max(
          0,
          ...snapshots.filter(({ browser }) => browser === name).map(({ count }) => count),
        );
      const [x, y] = [latest('x'), latest('y')];
      const sharedDays = [1, 4].filter((count) => x >= count && y >= count).length;
      const { games, wins } = totalsOf(mergeAll(snapshots.map(oldBackup)), 4);
      assert.deepEqual([games, wins], [x + y - sharedDays, Number(x >= 3) + Number(y >= 3)]);
    });
    fc.assert(property, SEEDED);
  });

  it('never redoes an undo for a copy of the game from before it', () => {
    const counts = [fc.integer({ min: 2, max: 40 }), fc.integer({ min: 1, max: 40 }), fc.nat(40)];
    const property = fc.property(...counts, (moves, undos, stale) => {
      const [start, top] = [played(SETUPS[0], 0), played(SETUPS[0], moves)];
      const before = keep(NO_GAMES, { kind: 'moves', from: start, to: top, at: 5, time: 1 });
      const after = keep(before, { kind: 'undos', from: top, to: undo(top, undos), at: 1 });
      const copy = undo(top, stale);
      const found = { kind: 'found', from: copy, to: copy, at: 9, time: 99 };
      for (const games of [
        merge(after, before),
        keep(after, found),
        merge(after, keep(before, found)),
      ]) {
        const [entry] = games.entries.values();
        assert.equal(shownLineOf(entry).record, toRecord(undo(top, undos)));
        assert.equal(entry.best.record, toRecord(top));
      }
    });
    fc.assert(property, SEEDED);
  });
});
