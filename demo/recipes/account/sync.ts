// Keeps a game in sync with its save on the server. One request is under way at a time, and the board
// is replaced only when the player has nothing unsaved on it, or asks for that.
import { NoServer, request } from '../api.js';
import type { TileMergeGame } from '../page.js';

const POLL_MS = 3000;

export interface Save {
  readonly revision: string;
  readonly best: number;
  readonly record?: string;
  readonly score?: number;
  readonly moves?: number;
  readonly writer?: string;
  readonly sequence: number;
}

export type SyncState = 'saved' | 'saving' | 'offline' | 'no-server';

interface Listener {
  onState(state: SyncState): void;
  /** Both this page and another have played. Resolves to whether the other's game is to go on. */
  prefersOther(other: Save): Promise<boolean>;
}

export class Sync {
  readonly #game: TileMergeGame;
  readonly #path: string;
  readonly #listener: Listener;
  /** Tells this page's writes from those of any other. */
  readonly #writer = crypto.getRandomValues(new Uint32Array(4)).join('-');
  /** Counts this page's changes, so that the server can drop one that arrives late. */
  #sequence = 0;
  /** The revision of the save that the game on the board is based on. */
  #revision = '';
  #unsavedRecord?: string;
  #isBusy = false;
  #timer?: number;

  constructor(game: TileMergeGame, player: string, listener: Listener) {
    this.#game = game;
    this.#path = `save?player=${encodeURIComponent(player)}`;
    this.#listener = listener;

    game.addEventListener('game-change', ({ detail }) => {
      // A new game is saved with its first move, so a slip on New game costs nothing.
      if (detail.guest || !['move', 'undo'].includes(detail.cause)) return;
      this.#markUnsaved();
      this.run();
    });
    addEventListener('online', () => this.run());
    document.addEventListener('visibilitychange', () => {
      // A page that is closing cannot wait its turn. The sequence keeps the two writes in order.
      if (!document.hidden) this.run();
      else if (this.#unsavedRecord) this.#send().catch(() => {});
    });
  }

  /** Saves any unsaved moves, or else fetches the save. Then it polls. */
  async run(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    clearTimeout(this.#timer);
    try {
      do {
        await this.#apply(await this.#send());
      } while (this.#unsavedRecord);
      this.#listener.onState('saved');
    } catch (error) {
      this.#listener.onState(error instanceof NoServer ? 'no-server' : 'offline');
      // With no back end, leaving #isBusy set stops all further requests.
      if (error instanceof NoServer) return;
    }
    this.#isBusy = false;
    this.#timer = window.setTimeout(() => this.run(), POLL_MS);
  }

  get hasUnsavedMoves(): boolean {
    return Boolean(this.#unsavedRecord);
  }

  #markUnsaved(): void {
    this.#unsavedRecord = this.#game.record;
    this.#sequence++;
    this.#listener.onState('saving');
  }

  #send(): Promise<Save> {
    if (!this.#unsavedRecord) return request('GET', this.#path);
    return request('PUT', this.#path, {
      record: this.#unsavedRecord,
      best: this.#game.best,
      writer: this.#writer,
      sequence: this.#sequence,
      revision: this.#revision,
    });
  }

  async #apply(save: Save): Promise<void> {
    const game = this.#game;
    const { record, best } = save;
    if (save.writer === this.#writer) {
      if (save.sequence === this.#sequence) this.#unsavedRecord = undefined;
    } else if (save.revision !== this.#revision) {
      if (record) await this.#applyRemoteGame(save, record);
      // The server has lost the save, so it gets this one.
      else this.#markUnsaved();
    }
    this.#revision = save.revision;
    if (best > game.best) game.restore(game.record, { best });
  }

  async #applyRemoteGame(save: Save, record: string): Promise<void> {
    const game = this.#game;
    const hasConflict = this.#unsavedRecord && this.#unsavedRecord !== record;
    const keepsOwn = hasConflict && !(await this.#listener.prefersOther(save));
    const own = game.record;
    this.#unsavedRecord = undefined;
    // restore() keeps the game that it replaces as the last game, so neither choice loses one.
    game.restore(record, { best: save.best });
    if (keepsOwn) {
      game.restore(own);
      this.#markUnsaved();
    }
  }
}
