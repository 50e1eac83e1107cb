import { makeGame, type CustomGame } from './custom-game.js';
import { isEmpty, tileOf, type Design, type Tile } from './design.js';
import { Resources } from './resources.js';
import { loadDesigns, saveDesigns } from './stored-designs.js';

/** The design being edited, and the game that it makes. */
export class Editor {
  readonly #listeners: (() => void)[] = [];
  readonly #resources = new Resources(() => this.#remake());
  #designs = loadDesigns();
  game: CustomGame = makeGame(this.design, this.#resources);
  isSaved = true;
  /** How often the whole design has been replaced. */
  replacements = 0;

  constructor() {
    // Without this, an older tab would write its design over a newer one.
    addEventListener('storage', () => this.#reload());
    addEventListener('pageshow', () => this.#reload());
  }

  get design(): Design {
    return this.#designs.design;
  }

  /** The design that was last replaced. It is empty if there is none. */
  get setAside(): Design {
    return this.#designs.setAside;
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
    const design = { ...this.design, ...fields };
    this.#designs = { ...this.#designs, design };
    this.isSaved = saveDesigns({ design });
    this.#remake();
  }

  /** Replaces the design, and keeps the old one as `setAside`. Passing `setAside` swaps the two. */
  replace(design: Design): void {
    const keepsOlder = isEmpty(this.design) && design !== this.setAside;
    this.#designs = { design, setAside: keepsOlder ? this.setAside : this.design };
    this.isSaved = saveDesigns(this.#designs);
    this.replacements++;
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
    const stored = loadDesigns();
    if (!this.isSaved || JSON.stringify(stored) === JSON.stringify(this.#designs)) return;
    this.#designs = stored;
    this.#remake();
  }

  #remake(): void {
    this.game = makeGame(this.design, this.#resources);
    for (const listener of this.#listeners) listener();
  }
}
