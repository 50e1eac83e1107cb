import { html, type PropertyValues, type TemplateResult } from 'lit';
import type { Path } from '../../../core/src/index.js';
import type { Texts } from '../text/faces.js';
import { TILE_SHARE } from './board.styles.js';
import { LightDomElement } from './light-dom-element.js';
import { planSprites, type Sprites } from './sprites.js';

/** Draws the cells and the tiles. */
export class Board extends LightDomElement {
  static override properties = {
    cells: {},
    paths: {},
    duration: {},
    width: {},
    font: {},
    paused: {},
    localizer: {},
    faces: {},
  };

  declare cells: readonly number[];
  /** How the tiles that were last drawn got to `cells`, if that is to be shown. */
  declare paths?: readonly Path[];
  /** The length of a slide, in milliseconds. */
  declare duration: number;
  /** In pixels, or 0 while it is not known. */
  declare width: number;
  /** The tiles' font family, or '' while it is not known. */
  declare font: string;
  declare paused: boolean;
  declare localizer: Texts['localizer'];
  declare faces: Texts['faces'];

  #sprites: Sprites = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('cells')) return;
    const { cells, paths, duration } = this;
    const isSameSize = changed.get('cells')?.length === cells.length;
    const scene = { cells, paths, duration, now: performance.now() };
    this.#sprites = planSprites(isSameSize ? this.#sprites : [], scene);
    this.style.setProperty('--_size', `${Math.sqrt(cells.length)}`);
  }

  protected override render(): TemplateResult {
    const size = Math.sqrt(this.cells.length);
    const pixels = ((this.width || Infinity) * TILE_SHARE) / size;
    return html`
      <div class="cells">${this.cells.map(() => html`<div part="cell"></div>`)}</div>
      <div class="tiles" translate="no" aria-hidden="true" ?hidden=${this.paused}>
        ${this.#sprites.map(
          (sprite) =>
            html`<tm-tile
              .sprite=${sprite}
              .size=${size}
              .pixels=${pixels}
              .font=${this.font}
              .localizer=${this.localizer}
              .faces=${this.faces}
            ></tm-tile>`,
        )}
      </div>
      ${this.paused ? html`<b class="veil">${this.localizer.html('paused')}</b>` : ''}
    `;
  }
}
