// The daily game's rules, in zones on both sides of UTC. Dates and times here are the player's own.
import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import fc from 'fast-check';
import { toRecord } from '../../dist/lib/core/src/index.js';
import { DayChoice } from '../../dist/lib/element/src/elements/daily/day-choice.js';
import {
  bestScore,
  currentStreak,
  largestTiles,
  longestStreak,
  minutesToNextDeal,
  streakOn,
} from '../../dist/lib/element/src/elements/daily/days.js';
import { GameHistory } from '../../dist/lib/element/src/history/index.js';
import { CYCLE, OTHER_CYCLE, played } from '../history/samples.mjs';

const ZONES = [
  'Pacific/Kiritimati',
  'Asia/Kolkata',
  'UTC',
  'America/New_York',
  'Pacific/Pago_Pago',
];
const { TZ } = process.env;
const { now } = Date;
afterEach(() => {
  Date.now = now;
  if (TZ) process.env.TZ = TZ;
  else delete process.env.TZ;
});

const dateOf = (day) => `2027-03-${`${day}`.padStart(2, '0')}`;
const setClock = (day, time = '12:00') => (Date.now = () => Date.parse(`${dateOf(day)}T${time}`));
const newDevice = () => new GameHistory({ storage: false });

/** Plays a day's game now, for so many moves, and ends it there unless `isOver` is false. */
async function play(
  device,
  day,
  { moves = 9, isOver = true, cycle = CYCLE, size = 4, maxMoves } = {},
) {
  const game = played({ seed: `daily-${dateOf(day)}`, size }, moves, cycle);
  const identity = { storageKey: 'tm-daily:daily', setup: game.setup, maxMoves };
  await device.takeUp([{ identity, game, isOver }]);
  return game;
}

async function playOnTheDay(device, days, time) {
  for (const day of days) {
    setClock(day, time);
    await play(device, day);
  }
}

const sync = async (from, to) => to.import(await from.export());

for (const zone of ZONES) {
  describe(`in ${zone}`, () => {
    for (const time of ['00:00', '23:59']) {
      // The clocks in New York go forward on the 14th.
      it(`a streak lasts to the end of the next day, and no longer, when played at ${time}`, async () => {
        process.env.TZ = zone;
        const device = newDevice();
        await playOnTheDay(device, [9, 10, 11, 13, 14], time);
        const streakAt = (...clock) => (setClock(...clock), currentStreak(device.days()));
        assert.deepEqual(
          [streakAt(14, time), streakAt(15, '00:00'), streakAt(15, '23:59'), streakAt(16, '00:00')],
          [2, 2, 2, 0],
        );
        const days = device.days();
        assert.deepEqual(
          [longestStreak(days), streakOn(days, dateOf(10)), streakOn(days, dateOf(12))],
          [3, 2, 0],
        );
      });
    }

    it('a day that is begun a minute late mends no streak', async () => {
      process.env.TZ = zone;
      const device = newDevice();
      await playOnTheDay(device, [3]);
      setClock(5, '00:00');
      for (const day of [4, 5]) await play(device, day);
      assert.deepEqual([currentStreak(device.days()), device.days().size], [1, 3]);
    });

    it('the day turns at local midnight, but for an unfinished attempt', async () => {
      process.env.TZ = zone;
      globalThis.location = { hash: '' };
      const device = newDevice();
      const shownAt = (...clock) => {
        setClock(...clock);
        const choice = new DayChoice(assert.fail);
        choice.update(undefined, device.days());
        return choice.date;
      };
      assert.deepEqual(
        [shownAt(5, '23:59'), minutesToNextDeal(device.days()), shownAt(6, '00:00')],
        [dateOf(5), 1, dateOf(6)],
      );
      await play(device, 6, { isOver: false });
      assert.deepEqual([shownAt(7, '23:59'), shownAt(8, '00:00')], [dateOf(6), dateOf(8)]);
    });

    it('the result is the attempt that ended first, on time if any was begun so', async () => {
      process.env.TZ = zone;
      const attempt = fc.record({
        daysLate: fc.nat(2),
        moves: fc.integer({ min: 1, max: 60 }),
        isOver: fc.boolean(),
        cycle: fc.constantFrom(CYCLE, OTHER_CYCLE),
        maxMoves: fc.constantFrom(undefined, 100),
      });
      const property = fc.asyncProperty(
        fc.array(attempt, { minLength: 1, maxLength: 5 }),
        fc.boolean(),
        async (given, isReversed) => {
          const attempts = given.toSorted((a, b) => a.daysLate - b.daysLate);
          const devices = [];
          for (const [minute, each] of attempts.entries()) {
            setClock(5 + each.daysLate, `23:5${minute}`);
            const device = newDevice();
            devices.push({ device, ...each, game: await play(device, 5, each) });
          }
          const first = devices.find(({ isOver }) => isOver);
          const all = newDevice();
          for (const { device } of isReversed ? devices.toReversed() : devices)
            await sync(device, all);
          const { over, record, day } = all.days().get(dateOf(5));
          assert.deepEqual([over, day.late], [Boolean(first), attempts[0].daysLate > 0]);
          if (first) assert.equal(record, toRecord(first.game));
        },
      );
      await fc.assert(property, { seed: 5, numRuns: 40 });
    });
  });
}

describe('the days of one site', () => {
  it('are apart for each size', async () => {
    const device = newDevice();
    for (const day of [2, 3, 4, 5]) {
      setClock(day);
      await play(device, day, { size: 3 });
    }
    await play(device, 4, { moves: 90 });
    const [small, large] = [3, 4].map((size) => device.days('daily', size));
    assert.deepEqual([small, large].map(currentStreak), [4, 0]);
    assert.ok(bestScore(small, '') < bestScore(large, ''));
  });

  it('keep no second attempt under other rules', async () => {
    const device = newDevice();
    setClock(5);
    const { score } = await play(device, 5);
    await play(device, 5, { moves: 90, cycle: OTHER_CYCLE, maxMoves: 90 });
    assert.deepEqual([device.games()[0].otherLines, device.totals(4).bestScore], [[], score]);
  });

  it('count each largest tile, and leave the attempt on the board out of the best', () => {
    const day = (tile, score, over = true) => ({ tile, score, over });
    const days = new Map(
      Object.entries({ a: day(64, 500), b: day(128, 900, false), c: day(64, 600), d: day(0, 20) }),
    );
    assert.deepEqual(largestTiles(days), [
      { tile: 128, count: 1 },
      { tile: 64, count: 2 },
    ]);
    assert.deepEqual(
      ['b', 'c'].map((date) => bestScore(days, date)),
      [600, 900],
    );
  });
});
