import type { LitElement, ReactiveController } from 'lit';
import { idOf } from '../../shared/identity.js';
import type { InDaily } from '../../shared/in-daily.js';
import type {
  IsErased,
  Offer,
  OwnGame,
  OwnGameAccess,
  OwnGameChange,
} from '../../shared/own-game.js';
import { Saves } from './saves/saves.js';
import { browserStorage, watchStorage, type Write } from './saves/storage.js';
import type { Change } from './state/change.js';
import { PlayState } from './state/play-state.js';
import { checkRules, RULE_FIELDS, type GivenRules } from './state/rules.js';
import type { Warn } from '../../shared/warn.js';
import { EventQueue } from './events.js';

type Host = LitElement &
  GivenRules & {
    readonly storageKey?: string;
    readonly noStorage: boolean;
    readonly paused: boolean;
    readonly noUndo: boolean;
    readonly inDaily?: InDaily;
  };

/** The properties that decide which save is open. */
const SAVE_SETTINGS: readonly PropertyKey[] = [
  ...RULE_FIELDS,
  'storageKey',
  'noStorage',
  'inDaily',
];

/** Joins a game element's settings, its play state, its saves and its events. It draws nothing. */
export class Session implements ReactiveController, OwnGameAccess {
  readonly saves: Saves;
  /** False until the state is first needed, so that a server that renders the page opens no game. */
  isOpen = false;

  readonly #host: Host;
  readonly #warn: Warn;
  readonly #state: PlayState;
  readonly #events: EventQueue;
  #mustOpenSave = true;
  #hasNewSettings = false;
  /**
   * Only an action writes to storage. A change caused by reading a property is saved by the next
   * one.
   */
  #isActing = false;
  #connection?: AbortController;

  constructor(host: Host, warn: Warn, onChange: (change: Change) => void) {
    this.#host = host;
    this.#warn = warn;
    this.#events = new EventQueue(host);
    this.#state = new PlayState((change) => {
      // A page that sorted these cells to find the top tile would corrupt the game and its save.
      Object.freeze(Object.freeze(change.after).cells);
      if (this.#isActing) this.saves.push(change);
      if (!change.guest) this.#events.addOwnGame(this.#describe(change));
      this.#events.addChange(change);
      onChange(change);
    });
    this.saves = new Saves(this.#state, browserStorage, warn);
    host.addController(this);
  }

  /**
   * The play state. Changed settings are applied here, so that those set in one task apply
   * together.
   */
  get state(): PlayState {
    const host = this.#host;
    const state = this.#state;
    state.paused = Boolean(host.paused);
    state.noUndo = Boolean(host.noUndo || host.inDaily);
    state.inDaily = host.inDaily;
    if (this.#mustOpenSave) {
      this.#mustOpenSave = false;
      this.isOpen = true;
      const { size, target, start, maxMoves } = host;
      const { seed, storageKey } = host.inDaily ?? host;
      const rules = checkRules({ size, target, start, seed, maxMoves }, this.#warn);
      this.saves.open(rules, `${storageKey ?? ''}`, host.noStorage);
    }
    if (this.#hasNewSettings) this.#events.add('game-settings-change', {}, state.guest);
    this.#hasNewSettings = false;
    return state;
  }

  /** Runs an action on the newest game, saves it, and then delivers its events. */
  act<Result>(action: (state: PlayState) => Result, write?: Write): Result {
    this.#isActing = true;
    try {
      const { state } = this;
      this.saves.pull(write);
      return action(state);
    } finally {
      this.#isActing = false;
      this.#events.deliver();
    }
  }

  get own(): OwnGame {
    return this.#ownIn(this.state);
  }

  offer(choose: (own: OwnGame) => Offer): void {
    this.act((state) => {
      if (state.guest) return;
      const { game, isOver, best = 0 } = choose(this.#ownIn(state));
      if (game || best > state.best) state.restore(game ?? state.game, best, isOver);
    });
  }

  dropErased(isErased: IsErased, isErasedBest: (best: number) => boolean): void {
    this.act(() => this.saves.dropErased(isErased, isErasedBest));
  }

  noteSetting(name: PropertyKey): void {
    if (!this.isOpen) return;
    this.#mustOpenSave ||= SAVE_SETTINGS.includes(name);
    this.#hasNewSettings = true;
    queueMicrotask(this.#sync);
  }

  hostConnected(): void {
    // Storage may have changed while the element was not listening.
    this.#mustOpenSave = true;
    this.#connection = new AbortController();
    watchStorage(this.#sync, this.#connection.signal);
    // Wait a microtask, so that a framework can set attributes and the page can add listeners.
    queueMicrotask(this.#sync);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  #ownIn({ own, rules, best }: PlayState): OwnGame {
    const { storageKey, isOn: isStored } = this.saves;
    const saveName = idOf({ storageKey, ...rules });
    return {
      ...own,
      storageKey,
      setup: own.game.setup,
      maxMoves: rules.maxMoves,
      saveName,
      best,
      isStored,
    };
  }

  #describe({ cause, paths, ending, before }: Change): OwnGameChange {
    // Back to last game has the cause `undo` too, but takes no move back.
    const isUndo = cause === 'undo' && paths;
    const isPlay = cause === 'move' || ending;
    return {
      ...this.#ownIn(this.#state),
      before,
      cause: isPlay ? 'played' : isUndo ? 'undone' : 'found',
    };
  }

  /** Applies changed settings, reads other tabs' changes, and writes anything that is unsaved. */
  readonly #sync = (write?: Write): void => {
    const { saves } = this;
    const wasFailing = saves.isFailing;
    this.act(() => saves.push(), write);
    if (saves.isFailing !== wasFailing) this.#host.requestUpdate();
  };
}
