import type { Change } from '../state/change.js';
import { isPartOf, LAST_GAME_MOVES, type GameSlot, type SlotGame } from '../state/game-slot.js';
import type { Warn } from '../../../shared/warn.js';
import type { SaveFile } from './save-file.js';
import type { Write } from './storage.js';

/**
 * Keeps a slot in sync with its save. If they hold different games, both are kept. It never throws.
 */
export class SaveSync {
  /** Whether the last attempt to write failed. */
  isFailing = false;

  readonly #file: SaveFile;
  readonly #warn: Warn;
  /** A best score up to this needs no write of its own. */
  #savedBest = 0;
  /**
   * Whether the game was saved when storage was turned on, and has not been played since. Consent
   * turns storage on in every tab at once, so another tab may be writing the same save.
   */
  #mayRace = false;
  /** The game that was last read from storage. */
  #lastRead?: SlotGame;
  /** The game that this tab last wrote, if a stored one has since taken its place. */
  #displaced?: SlotGame;

  constructor(
    readonly storageKey: string,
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
    const { hasRead } = file;
    const news = this.#attempt(() => file.read());

    if (news) {
      const { current, last } = news;
      if (last !== undefined) {
        const unsaved = slot.isLastUnsaved && slot.last;
        slot.last = last ?? undefined;
        slot.isLastUnsaved = false;
        if (unsaved) slot.keepAsLast(unsaved);
      }
      slot.raiseBest(file.best);
      // The tab that saved a game saves its score too, though that may not have arrived yet.
      this.#savedBest = Math.max(this.#savedBest, file.best, current?.game.score ?? 0);
      if (current) this.#takeIn(current, hasRead, last === undefined);
      // The save was deleted. Unsaved moves were never in it, so they are kept.
      else if (current === null && slot.status !== 'unsaved') {
        // A history may have erased just the current game, and left the last one in storage.
        const stillStored = slot.isLastUnsaved ? undefined : slot.last;
        this.forget();
        slot.last = stillStored;
      }
    }

    // Racing tabs can leave the lower score stored, which the next push corrects. One that was
    // deleted first was erased on purpose, so only new play writes it again.
    const best = file.bestIn(write);
    if (best > file.best) this.#savedBest = file.best;
    slot.raiseBest(best);

    // A page that was blocked, as by confirm(), reads outdated storage and overwrites newer moves.
    const game = file.findOverwritten(write);
    if (game) this.#keepOverwritten({ game });
    return Boolean(news ?? game ?? best);
  }

  /** Writes what is new in the slot. `change` lets a move be saved as one letter. */
  push(change?: Change): void {
    const { slot } = this;
    const { current, last, best, isLastUnsaved } = slot;
    const unsaved = slot.status === 'unsaved' && current;
    const file = this.#file;
    if (change?.paths) this.#mayRace = false;
    this.isFailing = !this.#attempt(() => {
      if (!unsaved && !isLastUnsaved && best <= this.#savedBest) return true;
      // What could not be read must not be written over.
      if (!file.hasRead) return !current;
      if (unsaved) {
        // The longer game goes first, so that a failure between the two writes never costs it.
        if (isLastUnsaved && last && last.game.moves >= unsaved.game.moves) file.writeLast(last);
        file.writeGame(unsaved, change);
        slot.status = 'saved';
        this.#displaced = undefined;
      }
      if (isLastUnsaved) file.writeLast(last);
      slot.isLastUnsaved = false;
      if (unsaved || best > this.#savedBest) file.writeBest(best);
      this.#savedBest = best;
      return true;
    });
  }

  /** Storage is turned on. The next push saves what is on screen, even if it was deleted before. */
  open(): void {
    const { slot } = this;
    if (slot.status === 'deleted' && !slot.newDeal) slot.status = 'unsaved';
    this.#savedBest = 0;
    this.#mayRace = slot.status === 'unsaved';
  }

  forget(): void {
    this.slot.forget();
    this.#savedBest = this.slot.best;
    this.#mayRace = false;
  }

  /** Replaces an erased game with a new deal, and an erased best score with the stored one. */
  drop(isErased: (slotGame: SlotGame) => boolean, isErasedBest: (best: number) => boolean): void {
    const { slot } = this;
    const setBest = slot.current?.game.score === slot.best && isErased(slot.current);
    if (slot.last && isErased(slot.last)) slot.last = undefined;
    if (slot.current && isErased(slot.current)) {
      slot.current = undefined;
      slot.status = 'saved';
      if (!slot.newDeal) slot.deal();
    }
    if (setBest || isErasedBest(slot.best))
      this.#savedBest = slot.best = Math.max(this.#file.best, slot.current?.game.score ?? 0);
  }

  /** Decides between the slot's game and one that someone else has stored. */
  #takeIn(stored: SlotGame, hadRead: boolean, isLastUnchanged: boolean): void {
    const { slot } = this;
    const { game } = slot.current ?? stored;
    const isUnsaved = slot.status === 'unsaved';
    const isSameSeed = game.setup.seed === stored.game.setup.seed;
    // If the stored game jumped far back and the last game is unchanged, a page with outdated
    // storage has overwritten it.
    const isRolledBack =
      isLastUnchanged && isSameSeed && game.moves >= stored.game.moves + LAST_GAME_MOVES;
    const hasRaced = this.#mayRace && !slot.last && (isRolledBack || !isSameSeed);
    this.#mayRace = false;

    if (isUnsaved ? !this.isFailing : hasRaced) this.#keepLonger(stored);
    else if (isUnsaved && !hadRead) {
      // Storage could not be read until now, so the stored game is older than the one on screen.
      this.#file.preserveGame();
      slot.keepAsLast(stored);
    } else if (isUnsaved || isRolledBack) slot.replace(stored);
    else {
      this.#displaced ??= slot.current;
      slot.show(stored);
    }
    this.#lastRead = stored;
    slot.status = slot.current === stored ? 'saved' : 'unsaved';
  }

  #keepOverwritten(other: SlotGame): void {
    const { slot } = this;
    if (this.#mayRace) return this.#keepLonger(other);
    if (this.#displaced) {
      // This tab's move went only to the journal, so the other tab's record has hidden it.
      slot.show(this.#displaced);
      this.#lastRead = undefined;
    }
    // Moves that this tab had read were not lost by accident: the player has undone or left them.
    if (!this.#lastRead || !isPartOf(other, this.#lastRead)) slot.keepAsLast(other);
  }

  /**
   * Of two games that were played separately, the longer stays and the other becomes the last game.
   */
  #keepLonger(other: SlotGame): void {
    const { slot } = this;
    if ((slot.current as SlotGame).game.moves > other.game.moves) slot.keepAsLast(other);
    else slot.replace(other);
  }

  #attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch {
      this.#warn('cannot save: storage is full or blocked');
      return undefined;
    }
  }
}
