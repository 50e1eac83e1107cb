import { toRecord, type Game } from '../../packages/core/src/index.js';
import { byId } from '../page/by-id.js';
import type { OpenReview } from '../review/index.js';
import { subscribeToLanguage } from '../text/page-text.js';
import type { Modes } from './modes.js';
import { loadOrWarn } from './notice.js';
import type { ReplayTitle } from './replay-panel.js';
import type { Replay } from './replay.js';

/** Shows a replay or a review in place of the player's game, and loads its code when first asked. */
export class Viewer {
  readonly #modes: Modes;
  #replay?: Replay;
  #review?: OpenReview;
  /** Counts the requests, so that a slow download cannot overrule a later choice. */
  #request = 0;

  constructor(modes: Modes) {
    this.#modes = modes;
    modes.addEventListener('change', () => this.close());
    subscribeToLanguage(() => this.#review?.setLanguage(document.documentElement.lang));
  }

  async showReplay(game: Game, title: ReplayTitle, onClose?: () => void): Promise<void> {
    const request = ++this.#request;
    const loaded = await loadOrWarn(import('./replay-panel.js'));
    if (!loaded) return;
    if (request !== this.#request) return onClose?.();
    this.#replay?.close();
    this.#review?.close();
    this.#replay = loaded.openReplay(this.#modes, game, title, () => this.showReview(game));
    this.#replay.closed.addEventListener('abort', () => {
      this.#replay = undefined;
      onClose?.();
    });
  }

  /** Closing the review goes back to the replay, if one was open, or else to the player's game. */
  async showReview(game: Game): Promise<void> {
    const request = ++this.#request;
    const loaded = await loadOrWarn(import('../review/index.js'));
    if (!loaded || request !== this.#request) return;
    const element = this.#modes.game;
    this.#review?.close();
    this.#replay?.suspend();
    this.#setReviewShown(true);
    this.#review = loaded.openReview(element, toRecord(game), {
      container: byId('review', HTMLElement),
      language: document.documentElement.lang,
      onClose: () => {
        this.#review = undefined;
        this.#setReviewShown(false);
        if (this.#replay) this.#replay.resume();
        else element.unload();
        element.focus({ preventScroll: true });
      },
    });
  }

  /** Goes back to the player's own game. */
  close(): void {
    this.#request++;
    this.#modes.game.unload();
  }

  #setReviewShown(isShown: boolean): void {
    byId('review', HTMLElement).hidden = !isShown;
    document.body.classList.toggle('reviewing', isShown);
  }
}
