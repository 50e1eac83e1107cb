import { html, noChange, type PropertyValues, type TemplateResult } from 'lit';
import type { Wording } from '../text/wording.js';
import { animateNow } from './animate.js';
import { captionOf } from './caption.js';
import { Drawing } from './drawing.js';
import type { Sprite } from './sprites.js';
import { isGone, keyframesOf, LENGTH } from './timeline.js';

/** Draws one tile, and plays its part of a move. With no sprite it waits, unseen, for the next. */
export class Tile extends Drawing {
  static override properties = { sprite: {}, pixels: {}, wording: {} };

  declare sprite?: Sprite;
  /** Cells a side. */
  declare size: number;
  /** About how wide the tile is drawn. */
  declare pixels: number;
  declare wording: Wording;

  #animation?: Animation;
  /** The value on the face, while that face is up to date. */
  #written?: number;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#animation?.cancel();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('pixels') || changed.has('wording')) this.#written = undefined;
  }

  protected override render(): TemplateResult | typeof noChange {
    const { sprite, wording } = this;
    // Most tiles only move, and keep what is written on them.
    if (!sprite || sprite.value === this.#written) return noChange;

    const { value } = sprite;
    const { text, scale } = captionOf(value, this.pixels, wording);
    const image = wording.faces.imageOf(value);
    this.#written = value;
    return html`<div class="face" part="tile tile-${value}" .style=${`--_text-scale:${scale}`}>
      ${image ? html`<img src=${image} alt="" />` : text}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('sprite')) return;
    const { sprite, size, style } = this;
    this.#animation?.cancel();
    this.classList.toggle('gone', !sprite || isGone(sprite));
    if (!sprite) return;

    const { cell, dx, dy, scale, effect, duration } = sprite;
    // At rest a tile has no transform, so the browser snaps it to pixels at any zoom.
    style.left = `${((cell % size) * 100) / size}%`;
    style.top = `${(Math.floor(cell / size) * 100) / size}%`;
    if (duration && (dx || dy || scale !== 1 || effect)) {
      this.#animation = animateNow(this, keyframesOf(sprite), LENGTH * duration);
    }
  }
}
