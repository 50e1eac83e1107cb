// The history's logic, against a plain model of what was played.
import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import fc from 'fast-check';
import {
  createGame,
  hasWon,
  isOver,
  move,
  movesOf,
  parseRecord,
  toRecord,
  undo,
} from '../../dist/lib/core/src/index.js';
import { accountOf } from '../../dist/lib/element/src/history/activity.js';
import { merge } from '../../dist/lib/element/src/history/merge.js';
import { migrateBackup } from '../../dist/lib/element/src/history/old-backup.js';
import { playedGamesOf } from '../../dist/lib/element/src/history/played-game.js';
import { totalsOf } from '../../dist/lib/element/src/history/totals.js';
import { OTHER_CYCLE, played, storedOf } from './samples.mjs';

const SEEDED = { seed: 2048, numRuns: 200 };
const NOON = Date.parse('2027-01-01T12:00Z');
const DAYS = ['daily-2027-01-01', 'daily-2027-01-02'];
// Few deals and a low target, so that devices often share a game, part ways in it and win it.
const SETUPS = ['a', 'b'].map((seed) => ({ seed, size: 3, target: 16 }));

const totalsIn = ({ games, carried }, size = 4) => totalsOf(games, carried, size);
const listOf = ({ games }) => playedGamesOf(games);
const plain = (value) => JSON.parse(JSON.stringify(value));

/** A history after one more activity. A daily's seed makes it a daily game. */
function keep(history, game, { cause = 'played', storageKey, maxMoves, ...rest }) {
  storageKey ??= game.setup.seed.startsWith('daily') ? 'tm-daily:daily' : '';
  const identity = { storageKey, setup: game.setup, maxMoves };
  const known = history.games.find(
    (each) =>
      `${[each.setup.seed, each.storageKey, each.maxMoves]}` ===
      `${[game.setup.seed, storageKey, maxMoves]}`,
  );
  const account = accountOf({ identity, cause, game, isOver: isOver(game), ...rest }, known);
  return account ? merge(history, { ...merge(), games: [account] }) : history;
}

/** Takes moves back, as one activity. */
function takeBack(history, game, count, at) {
  const undone = Array.from({ length: Math.min(count, game.moves) }, (_, steps) =>
    undo(game, steps),
  );
  return undone.length
    ? keep(history, undo(game, count), { cause: 'undone', undone, at })
    : history;
}

const action = fc.record({
  device: fc.nat(2),
  deal: fc.nat(SETUPS.length - 1),
  directions: fc.array(fc.constantFrom('left', 'down', 'down', 'right'), { maxLength: 7 }),
  ends: fc.nat(5).map((count) => count === 0),
  undos: fc.oneof(fc.constant(0), fc.nat(5)),
  importsFrom: fc.option(fc.nat(2)),
  restarts: fc.nat(7).map((count) => count === 0),
});
const actions = fc.array(action, { maxLength: 14, size: 'max' });

/** A board in the model: its seed, and the first letter of each move. */
const wayOf = (game) =>
  `${game.setup.seed} ${movesOf(game)
    .map(([letter]) => letter)
    .join('')}`;

/**
 * Three devices play, undo, end games and import from each other. Beside their histories it gives a
 * diary of every board that anyone stood on, ended on or took back, in order.
 */
function playOut(list, clockOf = (step) => NOON + 100 * step) {
  const devices = [0, 1, 2].map(() => ({
    history: merge(),
    boards: SETUPS.map((setup) => createGame(setup)),
  }));
  const [diary, snapshots] = [[], []];
  for (const [
    step,
    { device, deal, directions, ends, undos, importsFrom, restarts },
  ] of list.entries()) {
    const own = devices[device];
    if (importsFrom !== null) own.history = merge(own.history, devices[importsFrom].history);
    const from = restarts ? createGame(SETUPS[deal]) : own.boards[deal];
    let game = directions.reduce(move, from);
    const hasEnded = game.moves > 0 && (ends || isOver(game));
    if (game !== from || hasEnded) {
      own.history = keep(own.history, game, { at: clockOf(step), isOver: hasEnded, time: step });
      diary.push({ did: hasEnded ? 'ended' : 'stood', game });
      snapshots.push(own.history);
    }
    if (hasEnded) game = createGame(SETUPS[deal]);
    else if (undos && game.moves) {
      own.history = takeBack(own.history, game, undos, clockOf(step) + 50);
      for (let left = undos; left && game.moves; left--, game = undo(game))
        diary.push({ did: 'undid', game });
      diary.push({ did: 'stood', game });
      snapshots.push(own.history);
    }
    own.boards[deal] = game;
  }
  return { diary, snapshots };
}

/** The lines that the rules say are kept, worked out from the diary alone. */
function linesByTheRules(diary) {
  const kept = diary.filter(({ did, game }, at) => {
    if (did !== 'stood') return did === 'ended';
    const way = wayOf(game);
    return !diary
      .slice(at + 1)
      .some((later) =>
        later.did === 'undid' ? wayOf(later.game) === way : wayOf(later.game).startsWith(way),
      );
  });
  return [...new Set(kept.map(({ did, game }) => `${wayOf(game)} ${did}`))].sort();
}

const linesIn = ({ games }) =>
  games
    .flatMap(({ lines }) => lines)
    .map(
      ({ record, ended }) =>
        `${wayOf(parseRecord(record).game)} ${ended === undefined ? 'stood' : 'ended'}`,
    )
    .sort();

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

const shuffledTwice = (list) =>
  fc.shuffledSubarray([...list, ...list], { minLength: 2 * list.length });

describe('what devices have played', () => {
  it('is kept by the rules, from copies of any age, in any order and grouping', () => {
    const copies = actions
      .map((list) => playOut(list))
      .chain(({ diary, snapshots }) =>
        fc.tuple(fc.constant(diary), shuffledTwice(snapshots), fc.nat(20)),
      );
    const property = fc.property(copies, ([diary, snapshots, cut]) => {
      const oneByOne = (list) => list.reduce((a, b) => merge(a, b), merge());
      const merged = merge(oneByOne(snapshots.slice(cut)), oneByOne(snapshots.slice(0, cut)));
      assert.deepEqual(linesIn(merged), linesByTheRules(diary));
      assert.deepEqual(plain(merged), plain(merge(...snapshots)));
    });
    fc.assert(property, SEEDED);
  });

  it('is listed once for each deal, as it was last left, and totalled by the most that it reached', () => {
    const property = fc.property(actions, (list) => {
      const { diary, snapshots } = playOut(list);
      const merged = merge(...snapshots);
      const boards = diary.map(({ game }) => game);
      const lastBySeed = new Map(
        diary
          .filter(({ did }) => did !== 'undid')
          .map(({ game }) => [game.setup.seed, toRecord(game)]),
      );
      assert.deepEqual(
        new Map(listOf(merged).map(({ setup, record }) => [setup.seed, record])),
        lastBySeed,
      );
      const { games, wins, bestScore } = totalsIn(merged, 3);
      assert.deepEqual(
        [games, wins, bestScore],
        [
          lastBySeed.size,
          new Set(boards.filter(hasWon).map(({ setup }) => setup.seed)).size,
          Math.max(0, ...boards.map(({ score }) => score)),
        ],
      );
    });
    fc.assert(property, SEEDED);
  });

  it('keeps every ending in any order of merging, whatever the clocks say', () => {
    const copies = fc
      .tuple(actions, fc.array(fc.nat(3), { minLength: 14, maxLength: 14 }))
      .map(([list, hours]) => playOut(list, (step) => NOON + hours[step] * 3_600_000))
      .chain(({ diary, snapshots }) =>
        fc.tuple(fc.constant(diary), fc.constant(snapshots), shuffledTwice(snapshots)),
      );
    const property = fc.property(copies, ([diary, snapshots, shuffled]) => {
      const merged = shuffled.reduce((a, b) => merge(a, b), merge());
      const endings = (lines) => lines.filter((line) => line.endsWith('ended'));
      assert.deepEqual(endings(linesIn(merged)), endings(linesByTheRules(diary)));
      assert.deepEqual(plain(merged), plain(merge(...snapshots)));
    });
    fc.assert(property, SEEDED);
  });

  it('changes neither side of a merge, and lowers no total', () => {
    const history = fc.oneof(
      actions.map((list) => merge(...playOut(list).snapshots)),
      snapshot.map(oldBackup),
    );
    const property = fc.property(history, history, fc.constantFrom(3, 4), (ours, theirs, size) => {
      const before = plain([ours, theirs]);
      const merged = totalsIn(merge(ours, theirs), size);
      for (const totals of [ours, theirs].map((side) => totalsIn(merge(side), size))) {
        for (const name of ['games', 'wins', 'bestScore', 'bestTile'])
          assert.ok(merged[name] >= totals[name], name);
      }
      assert.deepEqual(plain([ours, theirs]), before);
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
      const { games, wins } = totalsIn(merge(...snapshots.map(oldBackup)));
      assert.deepEqual([games, wins], [x + y - sharedDays, Number(x >= 3) + Number(y >= 3)]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('one game', () => {
  const SETUP = { seed: 'a' };

  it('lists a finished line beside a longer one from another device', () => {
    const [finished, longer] = [played(SETUP, 20), played(SETUP, 90, OTHER_CYCLE)];
    const [a, b] = [
      keep(merge(), finished, { at: 5, isOver: true }),
      keep(merge(), longer, { at: 9 }),
    ];
    const [{ record, over, otherLines, began, played: last }, ...rest] = listOf(merge(b, a));
    assert.deepEqual([record, over, began, last, rest], [toRecord(longer), false, 5, 9, []]);
    assert.deepEqual(
      otherLines.map((line) => [line.record, line.over]),
      [[toRecord(finished), true]],
    );
  });

  it('never redoes an undo for a copy of the board from before it', () => {
    const counts = [fc.integer({ min: 2, max: 40 }), fc.integer({ min: 1, max: 40 }), fc.nat(40)];
    const property = fc.property(...counts, (moves, undos, stale) => {
      const top = played(SETUP, moves);
      const before = keep(merge(), top, { at: 5, time: 1 });
      const after = takeBack(before, top, undos, 1);
      const found = [undo(top, stale), { cause: 'found', at: 9, time: 99 }];
      for (const history of [
        merge(after, before),
        keep(after, ...found),
        merge(after, keep(before, ...found)),
      ]) {
        const [{ record, otherLines }] = listOf(history);
        assert.deepEqual([record, otherLines], [toRecord(undo(top, undos)), []]);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('keeps its lines apart under another storage key or limit, but is one deal', () => {
    let history = keep(merge(), played(SETUP, 5), { at: 1 });
    history = keep(history, played(SETUP, 8), { at: 2, storageKey: 'other' });
    history = keep(history, played(SETUP, 10), { at: 3, maxMoves: 10, isOver: true });
    assert.deepEqual(history.games.map(({ lines }) => lines[0].moves).sort(), [10, 5, 8]);
    assert.deepEqual([listOf(history).length, totalsIn(history).games], [1, 1]);
  });

  it('was begun when it first was under any of them', () => {
    const game = played({ seed: 'twice' }, 5);
    const games = [7, 3].map((began) => ({ ...storedOf(game), began, storageKey: `${began}` }));
    assert.equal(listOf({ games })[0].began, 3);
  });

  it('is listed but in no totals if it began from a position', () => {
    const game = move(createGame({ start: '1024 1024 . . / . . . . / . . . . / . . . .' }), 'left');
    const history = keep(merge(), game, { at: 1, winTime: 0 });
    assert.deepEqual(
      [listOf(history)[0].won, totalsIn(history)],
      [true, { games: 0, wins: 0, bestScore: 0, bestTile: 0 }],
    );
  });
});

describe('a daily game', () => {
  const DAY = { seed: DAYS[0] };
  const { TZ } = process.env;
  afterEach(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));

  for (const [zone, lastMinute] of [
    ['Pacific/Auckland', '2027-01-01T10:59Z'],
    ['America/Los_Angeles', '2027-01-02T07:59Z'],
  ]) {
    it(`is on time until midnight in ${zone}, and late from then on`, () => {
      process.env.TZ = zone;
      const begunAt = (at) => listOf(keep(merge(), played(DAY, 1), { at }))[0].day.late;
      assert.deepEqual(
        [0, 60_000].map((more) => begunAt(Date.parse(lastMinute) + more)),
        [false, true],
      );
    });
  }

  it('stays on time if it was begun so anywhere, however late it ends', () => {
    const LATER = NOON + 3 * 86_400_000;
    const begun = keep(merge(), played(DAY, 3), { at: NOON });
    const elsewhere = keep(merge(), played(DAY, 9, OTHER_CYCLE), { at: LATER });
    const histories = [
      keep(begun, played(DAY), { at: LATER }),
      merge(begun, elsewhere),
      merge(elsewhere, begun),
    ];
    assert.deepEqual(
      histories.map((history) => listOf(history)[0].day.late),
      [false, false, false],
    );
  });

  it('keeps no practice, during the attempt or after it', () => {
    const begun = keep(merge(), played(DAY, 9), { at: NOON });
    const ended = keep(begun, played(DAY, 12), { at: NOON + 1, isOver: true });
    for (const history of [begun, ended]) {
      for (const cause of ['played', 'found'])
        assert.equal(
          keep(history, played(DAY, Infinity, OTHER_CYCLE), { cause, at: NOON + 2 }),
          history,
        );
    }
    assert.equal(keep(ended, played(DAY, 40), { at: NOON + 2 }), ended);
  });

  it('shows the attempt that ended first, with the others under it', () => {
    const first = keep(merge(), played(DAY, 12), { at: NOON, isOver: true });
    const better = keep(merge(), played(DAY, Infinity, OTHER_CYCLE), { at: NOON + 1 });
    const [{ moves, otherLines }] = listOf(merge(better, first));
    assert.deepEqual([moves, otherLines.length], [12, 1]);
  });
});
