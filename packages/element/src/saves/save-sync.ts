import type { Game } from '../../../core/src/index.js';
import type { Change } from '../state/change.js';
import { LAST_GAME_MOVES, type GameSlot, type LastGame } from '../state/game-slot.js';
import type { Warn } from '../warn.js';
import { journalLetterOf } from './format.js';
import type { SaveFile } from './save-file.js';
import type { Write } from './storage.js';

/** Keeps a slot and its save alike, and loses no game where the two have parted. It never throws. */
export class SaveSync {
  /** Whether the last attempt to write failed. */
  isFailing = false;

  readonly #file: SaveFile;
  readonly #warn: Warn;
  // What the slot held when it last agreed with the file.
  #syncedGame?: Game;
  #syncedLast?: LastGame;
  #syncedBest = 0;

  constructor(
    readonly slot: GameSlot,
    file: SaveFile,
    warn: Warn,
  ) {
    this.#file = file;
    this.#warn = warn;
  }

  /** Brings what others have saved into the slot. Returns whether there was anything. */
  pull(write: Write = {}): boolean {
    const { slot } = this;
    const file = this.#file;
    const { game: gameBefore, last: lastBefore, hasRead } = file;
    const hasNews = this.#attempt(() => file.read());

    if (file.last !== lastBefore) {
      const unsaved = slot.last === this.#syncedLast ? undefined : slot.last;
      slot.last = this.#syncedLast = file.last;
      if (unsaved) slot.keepAsLast(unsaved.game);
    }
    if (hasNews) {
      slot.raiseBest(file.best);
      // Two tabs that race can leave the lower score stored. No score at all was deleted on purpose.
      if (file.best) this.#syncedBest = file.best;
    }
    if (file.game && file.game !== gameBefore) {
      if (this.isFailing && !hasRead) this.#keepOlder(file.game);
      else this.#adopt(file.game, file.last === lastBefore);
    }

    // A page that was held up, as by confirm(), sees old storage and writes over newer moves.
    const overwritten = file.findOverwritten(write);
    const hasOverwritten = overwritten && overwritten.moves > slot.game.moves + 1;
    if (hasOverwritten) slot.keepAsLast(overwritten);
    return Boolean(hasNews || hasOverwritten);
  }

  /** Writes the slot, if it has anything new. `change` lets a move be saved as one letter. */
  push(change?: Change): void {
    const { committed: game, last, best } = this.slot;
    const isSynced =
      game === this.#syncedGame && last === this.#syncedLast && best <= this.#syncedBest;
    if (!isSynced || this.isFailing) this.write(change);
  }

  /** Writes all that the file lacks, also what was deleted from it. */
  write(change?: Change): void {
    const { committed: game, last, best } = this.slot;
    const file = this.#file;
    const isStep = change?.paths && change.before === file.game;
    this.isFailing = !this.#attempt(() => {
      // What could not be read must not be written over.
      if (!file.hasRead) return !game;
      // The longer game goes first, so that a failure between the two writes never costs it.
      if (last && game && last.game.moves >= game.moves) file.writeLast(last);
      if (game) file.writeGame(game, isStep ? journalLetterOf(change.direction) : undefined);
      this.#syncedGame = game;
      file.writeLast(last);
      this.#syncedLast = last;
      file.writeBest(best);
      this.#syncedBest = best;
      return true;
    });
  }

  /** A game that was stored before this page could first look is older than the one on screen. */
  #keepOlder(stored: Game): void {
    this.#file.preserveGame();
    this.slot.keepAsLast(stored);
  }

  #adopt(stored: Game, isLastUnchanged: boolean): void {
    const own = this.slot.committed;
    // A long way back in one step, with no game put away, is a write by a page that saw old storage.
    const isRolledBack =
      isLastUnchanged &&
      own?.setup.seed === stored.setup.seed &&
      own.moves >= stored.moves + LAST_GAME_MOVES;
    if (own !== this.#syncedGame || isRolledBack) this.slot.replace(stored);
    else this.slot.show(stored);
    this.#syncedGame = stored;
  }

  #attempt(action: () => boolean): boolean {
    try {
      return action();
    } catch {
      this.#warn('cannot save: storage is full or blocked');
      return false;
    }
  }
}
