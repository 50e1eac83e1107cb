import { makeGame, type CustomGame } from './custom-game.js';
import { loadDesign, saveDesign, tileOf, type Design, type Tile } from './design.js';
import { Resources } from './resources.js';

/** The design being edited, and the game that it makes. */
export class Editor {
  readonly #listeners: (() => void)[] = [];
  readonly #resources = new Resources(() => this.#remake());
  design = loadDesign();
  game: CustomGame = makeGame(this.design, this.#resources);
  isSaved = true;

  constructor() {
    // Without this, an older tab would write its design over a newer one.
    addEventListener('storage', () => this.#reload());
    addEventListener('pageshow', () => this.#reload());
  }

  get isLoading(): boolean {
    return this.#resources.isLoading;
  }

  /** Calls `listener` now, and after each change. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  change(fields: Partial<Design>): void {
    this.design = { ...this.design, ...fields };
    this.isSaved = saveDesign(this.design);
    this.#remake();
  }

  changeTile(value: number, fields: Partial<Tile>): void {
    const tile = { ...tileOf(this.design, value), ...fields };
    this.change({ tiles: { ...this.design.tiles, [value]: tile } });
  }

  /** Holds back Copy and Download until `work` has made its changes. */
  waitFor(work: Promise<void>): void {
    this.#resources.waitFor(work);
  }

  /** Tries again whatever failed to load, and waits until nothing is loading. */
  async finishLoading(): Promise<void> {
    this.#resources.forgetFailures();
    this.#remake();
    await this.#resources.allSettled();
  }

  #reload(): void {
    const stored = loadDesign();
    if (!this.isSaved || JSON.stringify(stored) === JSON.stringify(this.design)) return;
    this.design = stored;
    this.#remake();
  }

  #remake(): void {
    this.game = makeGame(this.design, this.#resources);
    for (const listener of this.#listeners) listener();
  }
}
