// Random runs of everything that a player, a page and a second element can do, against a model
// that knows only which games must not be lost.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createGame, move, toRecord } from '../../packages/core/src/index.js';
import { add, create, expectPictureOfGame, part, settled } from './stage.js';

const DIRECTIONS = ['left', 'down', 'right', 'up'];
const GUEST = toRecord(move(createGame({ size: 3, seed: 'guest' }), 'left'));

class Page {
  size = 5;
  elements = [this.#open(), this.#open()];

  /** The element that is played. The other one only listens. */
  get game() {
    return this.elements[0];
  }

  reload() {
    this.close();
    this.elements = [this.#open(), this.#open()];
  }

  close() {
    for (const each of this.elements) each.remove();
  }

  #open() {
    return add(create('tile-merge-game', { size: this.size, style: 'width: 220px' }));
  }
}

/** What is expected for one size. Games are `{ record, moves }`. */
class Expected {
  best = 0;
  /** The game that a reload opens. */
  saved;
  last;
  /** The move of `saved` from which the last game is offered. */
  since = 0;
  isNewDeal = false;

  notePlayed({ record, game: { moves, score } }) {
    const { saved, last } = this;
    if (this.isNewDeal) {
      if (saved?.moves && saved.moves >= Math.min(20, last?.moves ?? 0)) this.last = saved;
      this.since = 0;
    }
    Object.assign(this, { saved: { record, moves }, isNewDeal: false });
    this.best = Math.max(this.best, score);
  }

  /** Returns whether there is a way back. */
  goBack() {
    const { saved, last } = this;
    if (this.isNewDeal && saved?.moves) {
      this.isNewDeal = false;
      return true;
    }
    if (!last || (!this.isNewDeal && saved.moves >= this.since + 20)) return false;
    const isKept = saved.moves && !this.isNewDeal;
    Object.assign(this, { saved: last, last: isKept ? saved : undefined, since: last.moves });
    this.isNewDeal = false;
    return true;
  }
}

function command(name, run, check = () => true) {
  return {
    check,
    toString: () => name,
    async run(model, page) {
      const expected = () => (model.bySize[page.size] ??= new Expected());
      await run({ model, page, game: page.game, expected: expected() });
      const { saved, best, isNewDeal } = expected();
      expect([page.game.guest, page.game.best]).to.eql([model.isGuest, best]);
      if (!model.isGuest && saved && !isNewDeal) expect(page.game.record).to.equal(saved.record);
    },
  };
}

/** A fresh element, or the other one, knows nothing of an unplayed deal or a guest. */
function forgetScreen(model) {
  model.isGuest = false;
  for (const each of Object.values(model.bySize)) each.isNewDeal = false;
}

const isStoring = (model) => !model.noStorage;

const play = (first, count) =>
  command(`play(${first}, ${count})`, ({ model, game, expected }) => {
    for (let turn = first; turn < first + count; turn++) {
      if (game.move(DIRECTIONS[turn % 4]) && !model.isGuest) expected.notePlayed(game);
    }
  });

const SIMPLE_COMMANDS = [
  command('undo', ({ model, game, expected }) => {
    if (!game.undo() || model.isGuest) return;
    if (expected.isNewDeal) expected.goBack();
    else expected.notePlayed(game);
  }),
  command('newGame', ({ model, game, expected }) => {
    game.newGame();
    if (!model.isGuest) expected.isNewDeal = true;
  }),
  command('back', async ({ model, game, expected }) => {
    await game.updateComplete;
    const back = part(game, 'back');
    expect(Boolean(back), 'a way back').to.equal(model.isGuest || expected.goBack());
    back?.click();
    model.isGuest = false;
  }),
  command('load', ({ model, game }) => {
    model.isGuest = game.load(GUEST).ok;
  }),
  command('toggle no-storage', ({ model, game }) => {
    game.noStorage = model.noStorage = !model.noStorage;
  }),
  command(
    'other size',
    ({ model, page }) => {
      page.size = page.size === 5 ? 6 : 5;
      for (const each of page.elements) each.size = page.size;
      model.isGuest = false;
    },
    isStoring,
  ),
  command(
    'reload',
    ({ model, page }) => {
      page.reload();
      forgetScreen(model);
    },
    isStoring,
  ),
  command(
    'other element',
    async ({ model, page }) => {
      page.game.unload();
      await null;
      page.elements.reverse();
      forgetScreen(model);
    },
    (model) => isStoring(model) && !Object.values(model.bySize).some((each) => each.isNewDeal),
  ),
  command('look', async ({ page }) => {
    await settled(page.game);
    for (const each of page.elements) await expectPictureOfGame(each);
  }),
];

it('no run of actions loses a game or a best score, and the picture equals the state', async () => {
  const anyPlay = fc.tuple(fc.nat(3), fc.constantFrom(1, 1, 3, 24)).map((args) => play(...args));
  const commands = fc.commands([anyPlay, anyPlay, anyPlay, ...SIMPLE_COMMANDS.map(fc.constant)], {
    maxCommands: 40,
    size: 'max',
  });
  const property = fc.asyncProperty(commands, async (run) => {
    localStorage.clear();
    const page = new Page();
    const model = { bySize: {}, isGuest: false, noStorage: false };
    try {
      await fc.asyncModelRun(() => ({ model, real: page }), run);
      await expectPictureOfGame(page.game);
    } finally {
      page.close();
    }
  });
  const { random } = Math;
  const randoms = fc.sample(fc.noBias(fc.nat(2 ** 30 - 1)), { seed: 3, numRuns: 997 });
  let drawn = 0;
  // The deals are random, so that a new game is another game.
  Math.random = () => randoms[drawn++ % randoms.length] / 2 ** 30;
  await fc.assert(property, { seed: 11, numRuns: 25 }).finally(() => (Math.random = random));
});
