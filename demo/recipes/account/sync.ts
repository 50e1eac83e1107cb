// Keeps a game in sync with its account on the server. One request is under way at a time, and the
// board is replaced only when the player has nothing unsaved on it, or asks for that.
import type { TileMergeGame } from 'tile-merge-game';
import { NoServer, Refusal, request } from '../api.js';

const POLL_MS = 3000;
const LONGEST_POLL_MS = 60_000;

export interface SavedGame {
  readonly record: string;
  readonly score: number;
  readonly moves: number;
}

interface Account {
  readonly revision: string;
  readonly best: number;
  readonly game?: SavedGame;
  readonly writer?: string;
  readonly sequence?: number;
  /** The games that do not go on, because two pages both played. */
  readonly others: readonly SavedGame[];
}

/** This page and another have both played. The server has both games. */
export interface Conflict {
  readonly mine: SavedGame;
  readonly theirs: SavedGame;
}

export type SyncState = 'saved' | 'saving' | 'conflict' | 'offline' | 'refused' | 'no-server';

export class Sync {
  /** The account's other games, but for the one on this board. */
  others: readonly SavedGame[] = [];
  /** Whether the server lacks some of this page's moves. */
  hasUnsentMoves = false;

  readonly #game: TileMergeGame;
  readonly #path: string;
  readonly #onState: (state: SyncState, reason?: string) => void;
  /** Tells this page's writes from those of any other. */
  readonly #writer = crypto.getRandomValues(new Uint32Array(4)).join('-');
  /** Counts this page's changes, so that the server can drop one that arrives late. */
  #sequence = 0;
  /** The revision that the game on the board is based on, and the newest that has been seen. */
  #revision = '';
  #newestRevision = '';
  /** This page's game. A new deal becomes that only with its first move. */
  #mine?: SavedGame;
  /** The account's game, while it is in conflict with this page's. */
  #theirs?: SavedGame;
  #isBusy = false;
  #timer?: number;
  #pollMs = POLL_MS;

  constructor(
    game: TileMergeGame,
    player: string,
    onState: (state: SyncState, reason?: string) => void,
  ) {
    this.#game = game;
    this.#path = `save?player=${encodeURIComponent(player)}`;
    this.#onState = onState;

    game.addEventListener('game-change', ({ detail }) => {
      // A new game is saved with its first move, so a slip on New game costs nothing.
      if (!detail.guest && ['move', 'undo'].includes(detail.cause)) this.#saveBoard();
    });
    addEventListener('online', () => this.run());
    document.addEventListener('visibilitychange', () => {
      // A page that is closing cannot wait its turn. The sequence keeps the two writes in order.
      if (!document.hidden) this.run();
      else if (this.hasUnsentMoves) this.#send().catch(() => {});
    });
  }

  /** Lasts until the player chooses. Play goes on meanwhile, and is saved beside the other game. */
  get conflict(): Conflict | undefined {
    return this.#mine && this.#theirs && { mine: this.#mine, theirs: this.#theirs };
  }

  /** Saves any unsent moves, or else fetches the account. Then it polls. */
  async run(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    clearTimeout(this.#timer);
    let pollMs = POLL_MS;
    try {
      do {
        const sequence = this.#sequence;
        const account = await this.#send();
        // An answer from before the newest move says nothing about that move.
        if (sequence === this.#sequence) this.#apply(account);
      } while (this.hasUnsentMoves);
      this.#onState(this.conflict ? 'conflict' : 'saved');
    } catch (error) {
      if (error instanceof NoServer) {
        // It may have been a proxy's slip after all, so keep asking, less and less often.
        pollMs = Math.min(2 * this.#pollMs, LONGEST_POLL_MS);
        this.#onState('no-server');
      } else if (error instanceof Refusal) this.#onState('refused', error.message);
      else this.#onState('offline');
    }
    this.#isBusy = false;
    this.#pollMs = pollMs;
    this.#timer = window.setTimeout(() => this.run(), pollMs);
  }

  /** Ends a conflict. "Back to last game" then leads to the game that was not chosen. */
  choose(side: keyof Conflict): void {
    const { conflict } = this;
    if (!conflict) return;
    this.#theirs = undefined;
    this.#revision = this.#newestRevision;
    this.#showBoth(conflict[side], conflict[side === 'mine' ? 'theirs' : 'mine']);
    if (side === 'mine') this.#saveBoard();
    else {
      this.#sequence++;
      this.run();
    }
  }

  /** Goes on with one of the other games. The server swaps it with the current one. */
  switchTo(other: SavedGame): void {
    this.#showBoth(other, this.#mine);
    this.#saveBoard();
  }

  #showBoth(chosen: SavedGame, last?: SavedGame): void {
    const game = this.#game;
    const { best } = game;
    // Each storage key has its own games. A fresh one has no longer last game to stand in the way.
    game.storageKey = `${this.#writer}-${this.#sequence}`;
    if (last) game.restore(last.record);
    game.restore(chosen.record, { best });
    this.#mine = chosen;
  }

  #saveBoard(): void {
    const { record, game } = this.#game;
    this.#mine = { record, score: game.score, moves: game.moves };
    this.#markUnsent();
    this.#onState('saving');
    // A host with no back end is asked again by the timer, and not at every move.
    if (this.#pollMs === POLL_MS) this.run();
  }

  #markUnsent(): void {
    this.hasUnsentMoves = true;
    this.#sequence++;
  }

  #send(): Promise<Account> {
    if (!this.hasUnsentMoves) return request('GET', this.#path);
    return request('PUT', this.#path, {
      record: this.#mine?.record,
      best: this.#game.best,
      writer: this.#writer,
      sequence: this.#sequence,
      revision: this.#revision,
    });
  }

  #apply({ revision, best, game: theirs, writer, others }: Account): void {
    const game = this.#game;
    const mine = this.#mine;
    const hasPlayed = this.hasUnsentMoves || this.conflict;
    this.hasUnsentMoves = false;
    this.#newestRevision = revision;
    this.#theirs = undefined;

    if (!theirs) {
      // The server has lost the account, so it gets this game.
      if (mine) this.#markUnsent();
    } else if (writer === this.#writer || theirs.record === mine?.record) {
      this.#revision = revision;
    } else if (hasPlayed && others.some(({ record }) => record === mine?.record)) {
      this.#theirs = theirs;
    } else {
      this.#revision = revision;
      this.#mine = theirs;
      game.restore(theirs.record, { best });
    }
    this.others = others.filter(({ record }) => record !== this.#mine?.record);
    if (best > game.best) game.restore(game.record, { best });
  }
}
