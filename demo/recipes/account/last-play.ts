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

  note(): void {
    this.at = Date.now();
    this.#tell();
  }

  #tell(): void {
    this.#tabs.postMessage(this.at);
  }
}
