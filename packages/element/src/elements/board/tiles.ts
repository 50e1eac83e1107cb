import { html, noChange } from 'lit';
import type { Direction } from '../../../../core/src/index.js';
import { animateNow, LENGTH, stopAnimating, type Motion } from '../../shared/motion.js';
import type { Texts } from '../../shared/text/faces.js';
import { TILE_SHARE } from './board.styles.js';
import { planSprites, type Sprites } from './sprites.js';
import type { Tile } from './tile.js';
import { isGone, keyframesOf } from './timeline.js';

const NUDGES: Record<Direction, string> = {
  up: '0,-1%',
  right: '1%,0',
  down: '0,1%',
  left: '-1%,0',
};

/** It is no CSS animation, since those start again whenever a hidden board is shown. */
const RING = { opacity: [1, 0], scale: ['0.8', '1.2'] };

/** Places a board's tiles and plays their motion. Tile elements are used again, never reordered. */
export class Tiles {
  /** The position that is drawn. */
  cells: readonly number[] = [];

  #sprites: Sprites = [];
  /** The motion that is planned but not yet played, and the largest tile before it. */
  #due?: { readonly duration: number; readonly largest: number };

  plan(cells: readonly number[], { paths, duration }: Motion): void {
    const drawn = this.cells.length === cells.length ? this.#sprites : [];
    this.#sprites = planSprites(drawn, { cells, paths, duration, now: performance.now() });
    this.#due = { duration, largest: Math.max(...this.cells) };
    this.cells = cells;
  }

  /** `boardPx` is 0 and `font` is '' while they are not known. */
  render(boardPx: number, font: string, { localizer, faces }: Texts): unknown[] {
    const pixels = ((boardPx || Infinity) * TILE_SHARE) / Math.sqrt(this.cells.length);
    // A spare tile stays as it is, unseen, until it is needed.
    return this.#sprites.map((sprite) =>
      sprite
        ? html`<tm-tile
            .value=${sprite.value}
            .pixels=${pixels}
            .font=${font}
            .localizer=${localizer}
            .faces=${faces}
          ></tm-tile>`
        : noChange,
    );
  }

  /** Call after each render, with the element that holds the tiles. */
  play(layer: Element, motion?: Motion): void {
    const tiles = [...layer.children] as Tile[];
    for (const tile of tiles) tile.performUpdate();
    if (motion?.blocked && motion.duration) {
      const nudge = { transform: `translate(${NUDGES[motion.blocked]})`, offset: 0.3 };
      animateNow(layer, [nudge], 2 * motion.duration);
    }
    if (!this.#due) return;
    const { duration, largest } = this.#due;
    const size = Math.sqrt(this.cells.length);
    this.#due = undefined;
    for (const [at, sprite] of this.#sprites.entries()) {
      const tile = tiles[at];
      const isRinged = duration && sprite?.effect === 'merge' && sprite.value > largest;
      stopAnimating(tile);
      tile.className = !sprite || isGone(sprite) ? 'gone' : isRinged ? 'largest' : '';
      if (!sprite) continue;
      if (isRinged) {
        const timing = { delay: duration, duration: 5 * duration, easing: 'ease-out' };
        tile.animate(RING, { ...timing, pseudoElement: '::after' });
      }

      const { cell, dx, dy, scale, effect } = sprite;
      // At rest a tile has no transform, so the browser snaps it to pixels at any zoom.
      tile.style.left = `${((cell % size) * 100) / size}%`;
      tile.style.top = `${(Math.floor(cell / size) * 100) / size}%`;
      if (duration && (dx || dy || scale !== 1 || effect)) {
        animateNow(tile, keyframesOf(sprite), LENGTH * duration);
      }
    }
  }
}
