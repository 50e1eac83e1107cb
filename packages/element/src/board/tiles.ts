import { html, noChange } from 'lit';
import type { Direction, Path } from '../../../core/src/index.js';
import type { Texts } from '../text/faces.js';
import { TILE_SHARE } from './board.styles.js';
import { captionOf } from './caption.js';
import { planSprites, type Sprites } from './sprites.js';
import { animateNow, isGone, keyframesOf, LENGTH, stopAnimating } from './timeline.js';

/** How the tiles get to their next position. */
export interface Motion {
  /** Where each tile has gone. With none, changed cells are dealt again. */
  readonly paths?: readonly Path[];
  /** The length of a slide in milliseconds, or 0 when nothing should move. */
  readonly duration: number;
  /** The direction of a move that changed nothing. */
  readonly blocked?: Direction;
}

const NUDGES: Record<Direction, string> = {
  up: '0,-1%',
  right: '1%,0',
  down: '0,1%',
  left: '-1%,0',
};

/** Draws a board's tiles and plays their motion. Tile elements are used again, never reordered. */
export class Tiles {
  /** The position that is drawn. */
  cells: readonly number[] = [];

  #sprites: Sprites = [];
  /** The value on each tile element, while its caption is up to date. */
  #written: (number | undefined)[] = [];
  #writtenWith: unknown[] = [];
  /** The motion that is planned but not yet played, and the largest tile before it. */
  #due?: { readonly duration: number; readonly largest: number };

  plan(cells: readonly number[], { paths, duration }: Motion): void {
    const drawn = this.cells.length === cells.length ? this.#sprites : [];
    this.#sprites = planSprites(drawn, { cells, paths, duration, now: performance.now() });
    this.#due = { duration, largest: Math.max(...this.cells) };
    this.cells = cells;
  }

  /** `boardPx` is 0 and `font` is '' while they are not known. */
  render(boardPx: number, font: string, texts: Texts): unknown[] {
    const { localizer, faces } = texts;
    const tilePx = ((boardPx || Infinity) * TILE_SHARE) / Math.sqrt(this.cells.length);
    const writtenWith = [tilePx, font, localizer, faces];
    if (writtenWith.some((each, at) => each !== this.#writtenWith[at])) this.#written = [];
    this.#writtenWith = writtenWith;
    this.#written.length = this.#sprites.length;

    return this.#sprites.map((sprite, at) => {
      // Most tiles only move, and keep what is written on them. A spare one waits, unseen.
      if (!sprite || sprite.value === this.#written[at]) return noChange;
      const value = (this.#written[at] = sprite.value);
      const { text, scale, isTight } = captionOf(value, tilePx, font, texts);
      const image = faces[value]?.src;
      return html`<div class="tile">
        <div
          class="face ${isTight ? 'tight' : ''}"
          part="tile tile-${value}"
          .style=${`--_text-scale:${scale}`}
        >
          ${image ? html`<img part="picture" src=${image} alt="" />` : text}
        </div>
      </div>`;
    });
  }

  /** Call after each render, with the element that holds the tiles. */
  play(layer: Element, motion?: Motion): void {
    if (motion?.blocked && motion.duration) {
      const nudge = { transform: `translate(${NUDGES[motion.blocked]})`, offset: 0.3 };
      animateNow(layer, [nudge], 2 * motion.duration);
    }
    if (!this.#due) return;
    const { duration, largest } = this.#due;
    const size = Math.sqrt(this.cells.length);
    this.#due = undefined;
    for (const [at, sprite] of this.#sprites.entries()) {
      const tile = layer.children[at] as HTMLElement;
      const isRinged = duration && sprite?.effect === 'merge' && sprite.value > largest;
      stopAnimating(tile);
      tile.className = `tile ${!sprite || isGone(sprite) ? 'gone' : isRinged ? 'largest' : ''}`;
      if (!sprite) continue;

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
