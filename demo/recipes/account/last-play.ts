import { withStorage } from 'tile-merge-game/page';

const CHOSEN_KEY = 'tile-merge-example:chosen-at';

/** When the reader last played in any open tab. The tabs share one board, so each must know. */
export class LastPlay {
  at = 0;

  readonly #tabs = new BroadcastChannel('tile-merge-example:last-play');

  constructor() {
    this.#tabs.onmessage = ({ data }: MessageEvent<number>) => {
      if (data < this.at) this.#tell();
      else this.at = data;
    };
    // Any tab that knows of later play answers this.
    this.#tell();
  }

  /** When the reader last chose a game from the list. It is stored, so that it outlasts a reload. */
  get chosenAt(): number {
    return Number(withStorage((storage) => storage.getItem(CHOSEN_KEY)) ?? 0);
  }

  note(): void {
    this.at = Date.now();
    this.#tell();
  }

  noteChoice(): void {
    this.note();
    withStorage((storage) => storage.setItem(CHOSEN_KEY, `${this.at}`));
  }

  forgetChoice(): void {
    withStorage((storage) => storage.removeItem(CHOSEN_KEY));
  }

  #tell(): void {
    this.#tabs.postMessage(this.at);
  }
}
