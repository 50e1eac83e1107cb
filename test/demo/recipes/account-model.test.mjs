// Two browsers share an account over a network that drops, holds back, repeats and reorders. What
// they must end with is worked out from the moves alone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { accountRoutes } from '../../../demo/recipes/server/accounts.mjs';
import { movesOf, parseRecord } from '../../../dist/lib/core/src/index.js';
import { TileMergeGame } from '../../../dist/lib/element/src/elements/game/game.js';
import { GameHistory } from '../../../dist/lib/element/src/history/index.js';

const source = readFileSync(new URL('../../../demo/recipes/account/sync.ts', import.meta.url));
const { code } = transformSync(source, { loader: 'ts' });
const { Sync } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const DIRECTIONS = ['left', 'down', 'right', 'up'];
const SEED = 'daily-2027-03-05';

/** The element's rules and events, with nothing drawn. */
class Undrawn extends TileMergeGame {
  ownerDocument = Object.assign(new EventTarget(), { hidden: false });
}

/** A line of play as plain text, so that one that goes on from another begins with it. */
function wayOf(record) {
  const { game } = parseRecord(record);
  return `${game.setup.seed}:${movesOf(game)
    .map((direction) => direction[0])
    .join('')}`;
}

const linesIn = (history) =>
  history
    .games()
    .flatMap((game) =>
      [game, ...game.otherLines].map(({ record, over }) => ({ way: wayOf(record), over })),
    );

class Network {
  routes = accountRoutes();
  /** Requests that have not arrived, and answers that have not. */
  onTheWay = [];
  isMended = false;

  send = async (file, seen) => {
    const text = await file?.text();
    const query = new URLSearchParams({ player: 'ada', seen });
    const ask = () => this.routes[text ? 'POST /api/games' : 'GET /api/games']({ query, text });
    if (this.isMended) return ask();
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Error('No answer'));
      const deliver = () => {
        const answer = ask();
        this.onTheWay.push({ deliver: () => resolve(answer), fail });
      };
      this.onTheWay.push({ deliver, fail });
    });
  };

  /** A message that `hangs` is given up on by its browser, and may still arrive at any time. */
  carry(fate, choice) {
    const at = choice % this.onTheWay.length;
    const message = this.onTheWay[at];
    if (!message) return;
    if (fate === 'arrives' || fate === 'is lost') this.onTheWay.splice(at, 1);
    if (fate === 'arrives' || fate === 'is repeated') message.deliver();
    else message.fail();
  }
}

/** What was played: every ending, and the boards that nobody took back. */
class Played {
  endings = new Set();
  boards = new Set();
  days = [];
}

class Browser {
  history = new GameHistory({ storage: false });

  constructor(network, played) {
    Object.assign(this, { network, played });
  }

  /** A new page. Its board is empty, as after Safari has deleted the saves, which is the harder case. */
  open() {
    this.sync?.sendNow().catch(() => {});
    this.sync?.stop();
    this.kept?.forEach((kept) => kept.stop());
    const rules = { size: 3, noStorage: true, maxMoves: 14 };
    this.game = Object.assign(new Undrawn(), rules, { storageKey: 'ada' });
    this.daily = Object.assign(new Undrawn(), rules, { storageKey: 'tm-daily:daily', seed: SEED });
    this.kept = [this.history.keep(this.game, { resume: true }), this.history.keep(this.daily)];
    this.sync = new Sync(this.history, this.network.send, this.sync?.sent);
  }

  move(choice) {
    const { game, played } = this;
    for (let step = 0; step <= choice % 5; step++) {
      if (!game.move(DIRECTIONS[(choice + step) % 4])) continue;
      played.boards.add(wayOf(game.record));
      if (game.phase === 'over') played.endings.add(wayOf(game.record));
    }
  }

  undo() {
    const { game, played } = this;
    const left = wayOf(game.record);
    const isMove = game.game.moves > 0;
    if (!game.undo() || !isMove) return;
    played.boards.delete(left);
    played.boards.add(wayOf(game.record));
  }

  newGame() {
    this.game.newGame();
  }

  /** Goes on with any line that is listed, as the page's Continue does. */
  pick(choice) {
    const lines = this.history
      .games()
      .filter(({ day }) => !day)
      .flatMap((game) => [game, ...game.otherLines]);
    if (lines.length) this.game.restore(lines[choice % lines.length].record);
  }

  playDaily(choice) {
    const { daily } = this;
    if (daily.phase === 'over') return;
    for (let turn = choice; daily.phase !== 'over'; turn++) daily.move(DIRECTIONS[turn % 4]);
    this.played.days.push(daily.record);
  }

  exchange() {
    this.sync.run().catch(() => {});
  }
}

const step = (...names) => fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(99));
const steps = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: step('move') },
    { weight: 5, arbitrary: step('undo', 'undo', 'newGame', 'pick', 'open', 'playDaily') },
    { weight: 5, arbitrary: step('exchange') },
    { weight: 10, arbitrary: step('arrives') },
    { weight: 4, arbitrary: step('is lost', 'hangs', 'is repeated') },
    { weight: 1, arbitrary: step('server restarts') },
  ),
  { minLength: 10, maxLength: 120, size: 'max' },
);

it('an account loses no line of play, and both browsers end alike', async (t) => {
  let now = Date.parse('2027-03-05T10:00');
  t.mock.method(Date, 'now', () => now);
  globalThis.customElements.define('undrawn-game', Undrawn);
  const seen = { endings: 0, forks: 0, secondAttempts: 0 };

  const property = fc.asyncProperty(steps, async (script) => {
    // Random deals would differ from run to run.
    let count = 0;
    const dealing = t.mock.method(Math, 'random', () => (++count * 0.6180339887) % 1);
    const [network, played] = [new Network(), new Played()];
    const browsers = [new Browser(network, played), new Browser(network, played)];
    for (const browser of browsers) browser.open();
    await settle();
    for (const [name, who, choice] of script) {
      now += 1000;
      if (name in Browser.prototype) browsers[who][name](choice);
      else if (name === 'server restarts') network.routes = accountRoutes();
      else network.carry(name, choice);
      // By the next second, a history has taken in the moves that waited.
      for (const { history } of browsers) history.games();
      await settle();
    }

    network.isMended = true;
    while (network.onTheWay.length) network.carry('arrives', 0);
    for (const browser of [...browsers, ...browsers]) await browser.sync.run();
    const newDevice = new Browser(network, played);
    newDevice.open();
    await newDevice.sync.run();
    dealing.mock.restore();

    const lines = linesIn(newDevice.history);
    for (const { history } of browsers) assert.deepEqual(linesIn(history), lines);
    const endings = lines.filter(({ over, way }) => over && !way.startsWith(SEED));
    assert.deepEqual(new Set(endings.map(({ way }) => way)), played.endings);
    for (const board of played.boards) {
      assert.ok(
        board.endsWith(':') || lines.some(({ way }) => way.startsWith(board)),
        `${board} is lost`,
      );
    }
    assert.equal(newDevice.history.days().get('2027-03-05')?.record, played.days[0]);
    seen.endings += endings.length;
    seen.forks += lines.length - newDevice.history.games().length;
    seen.secondAttempts += new Set(played.days).size > 1;
    for (const { kept } of [...browsers, newDevice]) kept.forEach((each) => each.stop());
  });
  await fc.assert(property, { seed: 33, numRuns: 150 });
  for (const [what, count] of Object.entries(seen)) assert.ok(count > 20, `only ${count} ${what}`);
});
