// Random runs of all that a player, a page, a second tab and storage can do, against a model of
// docs/saves.md. The model knows a game only by its seed and its list of moves.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { createGame, forAll, isOver, move, movesOf, toRecord } from '../core/samples.mjs';
import { MemoryStore, openTab, playOn } from './memory-store.mjs';

const DIRECTIONS = ['left', 'down', 'right', 'up'];
const RULES = { target: 32, maxMoves: 45 };
const GUEST = move(createGame({ size: 3, seed: 'guest' }), 'left');

const noteOf = (game, isEnded = false) => ({
  game,
  isEnded,
  moves: game.moves,
  story: `${game.setup.seed} ${movesOf(game)
    .map((direction) => direction[0])
    .join('')}`,
  isFinished: isEnded || isOver(game) || game.moves >= RULES.maxMoves,
});
const isPlayed = (note) => Boolean(note?.moves || note?.isEnded);
const leadsTo = (note, later) => Boolean(note) && later.story.startsWith(note.story);

/** What is expected for one size. */
class Expected {
  best = 0;
  current;
  last;
  since = 0;
  isNewDeal = true;
  isDeleted = false;
  /** Whether storage lacks any of this, and if so whether it has refused it. */
  isUnsaved = false;
  isRefused = false;
  /** What a reload would open. */
  stored;

  get offersWayBack() {
    if (this.isNewDeal) return isPlayed(this.current) || Boolean(this.last);
    return this.#offersLast;
  }

  get #offersLast() {
    const { last, current, since } = this;
    if (!last) return false;
    return current.moves < since + (last.isFinished && !current.isFinished ? 1 : 20);
  }

  /** `before` is the game that was on the board. */
  step(before, after) {
    if (this.isNewDeal) this.replace(noteOf(before));
    this.#show(after);
  }

  replace(next) {
    const left = this.isDeleted ? undefined : this.current;
    const isKept = (note) => isPlayed(note) && !leadsTo(note, next);
    const { last } = this;
    const lastStays =
      isKept(last) &&
      !last.isFinished &&
      (left?.isFinished ? this.#offersLast : left?.moves < Math.min(20, last.moves));
    if (isKept(left) && !lastStays) this.last = left;
    else if (!isKept(last)) this.last = undefined;
    if (!leadsTo(left, next)) this.since = next.moves;
    this.#show(next);
  }

  goBack() {
    const { last, current } = this;
    if (this.isNewDeal && isPlayed(current)) return this.#show(current);
    this.last = undefined;
    this.replace(last);
  }

  clear() {
    if (this.isNewDeal) this.current = undefined;
    this.last = this.stored = undefined;
    Object.assign(this, { isDeleted: true, isUnsaved: false, isRefused: false });
  }

  save(isFull) {
    if (!this.isUnsaved) return;
    this.isUnsaved = this.isRefused = isFull;
    const { current, last, since, best } = this;
    if (!isFull) this.stored = { current, last, since, best };
  }

  reloaded() {
    const { stored } = this;
    return Object.assign(new Expected(), stored, { stored, isNewDeal: !stored?.current });
  }

  #show(current) {
    Object.assign(this, { current, isNewDeal: false, isDeleted: false, isUnsaved: true });
    this.best = Math.max(this.best, current.game.score);
  }
}

class World {
  store = new MemoryStore();
  size = 4;
  bySize = { 3: new Expected(), 4: new Expected() };
  isFull = false;
  noStorage = false;
  isGuest = false;
  /** A game whose record the page has put by. */
  remembered = {};
  /** The tab that is played, and one that only listens. */
  tab = this.open();
  other = this.open();

  constructor() {
    this.store.fails = (method) => this.isFull && method === 'set';
  }

  get expected() {
    return this.bySize[this.size];
  }

  open(size = this.size) {
    return openTab(this.store, { ...RULES, size });
  }

  /** A fresh tab knows only what is stored. */
  forgetScreen() {
    this.isGuest = false;
    for (const size of [3, 4]) this.bySize[size] = this.bySize[size].reloaded();
  }

  restore(game) {
    const { tab, expected } = this;
    tab.unload();
    const note = noteOf(game);
    const isOnBoard = noteOf(tab.game).story === note.story;
    tab.restore(game);
    this.isGuest = false;
    const known = [expected.current, expected.last].find((each) => each?.story === note.story);
    if (!isOnBoard) expected.replace(known ?? note);
  }

  check() {
    const { tab, isFull, noStorage } = this;
    tab.sync();
    this.other.sync();
    const all = Object.values(this.bySize);
    for (const each of noStorage ? [] : all) {
      if (each === this.expected || each.isRefused) each.save(isFull);
    }

    assert.deepEqual([tab.guest, tab.best], [this.isGuest, this.expected.best]);
    if (!this.isGuest) assertShows(tab, this.expected);
    if (noStorage || !isFull) assert.equal(tab.saves.isFailing, false, 'the notice');
    for (const [size, expected] of Object.entries(this.bySize)) {
      const reloaded = this.open(Number(size));
      if (!expected.isRefused) assertShows(reloaded, expected.reloaded());
      else if (!noStorage && toRecord(reloaded.game) !== toRecord(expected.current.game)) {
        assert.ok(tab.saves.isFailing, 'the notice');
      }
      const hasWon = (game) => Math.max(...game.cells) >= RULES.target;
      if (reloaded.phase === 'title' && hasWon(reloaded.game)) {
        const earlier = movesOf(reloaded.game).slice(0, -1);
        assert.ok(
          hasWon(earlier.reduce((at, to) => move(at, to), createGame(reloaded.game.setup))),
          'a hidden win',
        );
      }
    }
  }
}

function assertShows(tab, { current, isNewDeal, offersWayBack, best }) {
  assert.deepEqual([tab.offersLastGame, tab.best], [offersWayBack, best]);
  if (isNewDeal) return assert.equal(tab.game.moves, 0);
  assert.equal(noteOf(tab.game).story, current.story);
  assert.equal(tab.phase === 'over', current.isFinished);
}

const command = (name, run, check = () => true) => ({
  check,
  toString: () => name,
  run(world) {
    run(world);
    world.check();
  },
});

/** Does something to the game on the board, and tells the model what it has become. */
function act(world, action, isEnded) {
  const before = world.tab.game;
  if (action() && !world.isGuest) world.expected.step(before, noteOf(world.tab.game, isEnded));
}

const play = (first, count) =>
  command(`play(${first}, ${count})`, (world) => {
    for (let turn = first; turn < first + count; turn++) {
      world.tab.play();
      act(world, () => world.tab.move(DIRECTIONS[turn % 4]));
    }
  });

const playsOwn = (world) => !world.isGuest;
const isAllSaved = (world) =>
  !world.noStorage && Object.values(world.bySize).every((each) => !each.isUnsaved);

const COMMANDS = [
  command('undo', (world) => {
    const { tab, expected } = world;
    if (world.isGuest || !expected.isNewDeal) act(world, () => tab.undo());
    else if (tab.undo()) expected.goBack();
  }),
  command('new game', ({ tab, expected, isGuest }) => {
    tab.newGame();
    if (!isGuest) expected.isNewDeal = true;
  }),
  command('back', ({ tab, expected }) => tab.goBack() && expected.goBack(), playsOwn),
  command('end', (world) => act(world, () => world.tab.end(), true)),
  command('load or unload', (world) => {
    world.isGuest = !world.isGuest;
    if (world.isGuest) world.tab.load(GUEST);
    else world.tab.unload();
  }),
  command('remember', (world) => (world.remembered[world.size] = world.tab.game), playsOwn),
  command(
    'restore what was remembered',
    (world) => world.restore(world.remembered[world.size]),
    (world) => world.remembered[world.size],
  ),
  command(
    'restore the same game further on',
    (world) => world.restore(DIRECTIONS.reduce((at, to) => move(at, to), world.tab.game)),
    (world) => playsOwn(world) && world.tab.movesLeft >= 4,
  ),
  command('fill or free storage', (world) => (world.isFull = !world.isFull)),
  command('clear', (world) => {
    world.tab.saves.clear();
    world.expected.clear();
    world.bySize[7 - world.size] = new Expected();
  }),
  command(
    'turn storage off or on',
    (world) => {
      const { tab, expected } = world;
      world.noStorage = !world.noStorage;
      tab.configure({ noStorage: world.noStorage });
      if (world.noStorage) return;
      // A deleted game under a new deal may be forgotten at any time.
      if (expected.isDeleted && expected.isNewDeal && !tab.offersLastGame)
        expected.current = undefined;
      if (expected.isDeleted && expected.isNewDeal) expected.stored = { best: expected.best };
      else Object.assign(expected, { isDeleted: false, isUnsaved: Boolean(expected.current) });
    },
    (world) => !world.noStorage || (!world.isFull && playsOwn(world)),
  ),
  command(
    'other size',
    (world) => {
      if (world.expected.isDeleted) world.bySize[world.size] = world.expected.reloaded();
      world.size = 7 - world.size;
      for (const tab of [world.tab, world.other]) tab.configure({ size: world.size });
      world.isGuest = false;
    },
    (world) => !world.noStorage,
  ),
  command(
    'reload',
    (world) => {
      Object.assign(world, { tab: world.open(), other: world.open() });
      world.forgetScreen();
    },
    isAllSaved,
  ),
  command(
    'go on in the other tab',
    (world) => {
      Object.assign(world, { tab: world.other, other: world.open() });
      world.forgetScreen();
    },
    (world) =>
      isAllSaved(world) && Object.values(world.bySize).every((each) => each.stored?.current),
  ),
];

/** Deals are random, so that a new game is another game. This makes them the same in every run. */
function seedDeals(t) {
  let state = 1;
  t.mock.method(Math, 'random', () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647);
}

it('no run of actions loses a game or a best score, or brings back what was deleted', (t) => {
  seedDeals(t);
  const anyPlay = fc
    .tuple(fc.nat(3), fc.constantFrom(1, 2, 4, 15, 60))
    .map((args) => play(...args));
  const [, newGame, back] = COMMANDS;
  const choices = [...COMMANDS, newGame, newGame, back].map(fc.constant);
  const anyRun = fc.commands([...choices, ...Array(5).fill(anyPlay)], {
    maxCommands: 60,
    size: 'max',
  });
  const runs = Number(process.env.MODEL_RUNS ?? 120);
  forAll([anyRun], (run) => fc.modelRun(() => ({ model: new World() }), run), runs);
});

/**
 * Storage as a browser's processes have it. Each tab reads a copy, and its writes reach the others
 * later, in one order for all. A copy ignores a write to a key whose own write is still under way.
 */
class DelayedStorage {
  shared = new MemoryStore();
  #views = [];

  open(settings) {
    const copy = new MemoryStore();
    const view = { copy, outgoing: [], incoming: [], ownKeys: [] };
    const write = (key, newValue) => {
      put(copy, { key, newValue });
      view.outgoing.push({ key, newValue, view });
      view.ownKeys.push(key);
    };
    Object.assign(copy, { setItem: write, removeItem: (key) => write(key, null) });
    this.#views.push(view);
    return (view.tab = openTab(copy, settings));
  }

  /** Passes one write on. Returns whether any was under way. */
  pass(choice) {
    const queues = this.#views.flatMap((view) => [
      view.outgoing.length && (() => this.#store(view.outgoing.shift())),
      view.incoming.length && (() => this.#deliver(view, view.incoming.shift())),
    ]);
    const ready = queues.filter(Boolean);
    ready[choice % ready.length]?.();
    return ready.length > 0;
  }

  #store(write) {
    put(this.shared, write);
    for (const { incoming } of this.#views) incoming.push(write);
  }

  #deliver(view, write) {
    if (write.view === view) return view.ownKeys.shift();
    if (!view.ownKeys.includes(write.key)) put(view.copy, write);
    view.tab.sync(write);
  }
}

function put({ entries }, { key, newValue }) {
  if (newValue === null) entries.delete(key);
  else entries.set(key, newValue);
}

it('two tabs that turn storage on together go on with the longer game, and keep the other', (t) => {
  seedDeals(t);
  const anyLengths = fc.constantFrom([30, 2], [2, 30], [5, 4], [25, 60]);
  const anyChoices = fc.array(fc.nat(11), { minLength: 60, maxLength: 60 });
  forAll([anyLengths, fc.nat(8), anyChoices], (lengths, delay, choices) => {
    const storage = new DelayedStorage();
    const tabs = lengths.map((moves) => playOn(storage.open({ size: 5, noStorage: true }), moves));
    const [shorter, longer] = tabs.map(({ game }) => game).sort((a, b) => a.moves - b.moves);
    const holder = tabs.find(({ game }) => game === longer);

    tabs[0].configure({ noStorage: false });
    for (const choice of choices.splice(0, delay)) storage.pass(choice);
    tabs[1].configure({ noStorage: false });
    for (let passed = 0; storage.pass(choices[passed] ?? 0); passed++) {
      assert.equal(toRecord(holder.game), toRecord(longer), 'the longer game left its board');
      assert.ok(passed < 200, 'the tabs never agree');
    }

    const reloaded = openTab(storage.shared);
    for (const tab of [...tabs, reloaded]) assert.equal(toRecord(tab.game), toRecord(longer));
    reloaded.goBack();
    assert.equal(toRecord(reloaded.game), toRecord(shorter));
  });
});
