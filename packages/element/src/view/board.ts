import { html, type PropertyValues, type TemplateResult } from 'lit';
import type { Change } from '../state/play-state.js';
import type { Wording } from '../text/wording.js';
import { Drawing } from './drawing.js';
import { pathsOf } from './paths.js';
import { planSprites, type Sprites } from './sprites.js';

/** The share of the board's side that is tiles and not gaps. */
const TILE_SHARE = 0.87;

/** Draws the cells and the tiles. */
export class Board extends Drawing {
  static override properties = { cells: {}, width: {}, wording: {} };

  declare cells: readonly number[];
  /** What led to `cells` from the cells last drawn. */
  declare changes: readonly Change[];
  /** In pixels, or 0 while it is not known. */
  declare width: number;
  declare wording: Wording;
  /** The length of a slide, in milliseconds. */
  declare duration: number;

  #sprites: Sprites = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('cells')) return;
    const { cells, changes, duration } = this;
    const isSameSize = changed.get('cells')?.length === cells.length;
    const paths = duration && changes.length ? pathsOf(changes) : undefined;
    const scene = { cells, paths, duration, now: performance.now() };
    this.#sprites = planSprites(isSameSize ? this.#sprites : [], scene);
    this.style.setProperty('--_size', `${Math.sqrt(cells.length)}`);
  }

  protected override render(): TemplateResult {
    const size = Math.sqrt(this.cells.length);
    const pixels = ((this.width || Infinity) * TILE_SHARE) / size;
    return html`
      <div class="cells">${this.cells.map(() => html`<div part="cell"></div>`)}</div>
      <div class="tiles" aria-hidden="true">
        ${this.#sprites.map(
          (sprite) =>
            html`<tm-tile
              .sprite=${sprite}
              .size=${size}
              .pixels=${pixels}
              .wording=${this.wording}
            ></tm-tile>`,
        )}
      </div>
    `;
  }
}
