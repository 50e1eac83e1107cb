import { html, noChange, type PropertyValues, type TemplateResult } from 'lit';
import type { Texts } from '../text/faces.js';
import { captionOf } from './caption.js';
import { LightDomElement } from './light-dom-element.js';
import type { Sprite } from './sprites.js';
import { animateNow, isGone, keyframesOf, LENGTH, stopAnimating } from './timeline.js';

/** Draws one tile, and plays its part of a move. With no sprite it waits, unseen, for the next. */
export class Tile extends LightDomElement {
  static override properties = {
    sprite: {},
    size: {},
    pixels: {},
    font: {},
    localizer: {},
    faces: {},
  };

  declare sprite?: Sprite;
  /** Cells a side. */
  declare size: number;
  /** About how wide the tile is drawn. */
  declare pixels: number;
  declare font: string;
  declare localizer: Texts['localizer'];
  declare faces: Texts['faces'];

  /** The value on the face, while that face is up to date. */
  #written?: number;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    stopAnimating(this);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const hasOnlyMoved = changed.size === 1 && changed.has('sprite');
    if (!hasOnlyMoved) this.#written = undefined;
  }

  protected override render(): TemplateResult | typeof noChange {
    const { sprite } = this;
    // Most tiles only move, and keep what is written on them.
    if (!sprite || sprite.value === this.#written) return noChange;

    const { value } = sprite;
    const { text, scale } = captionOf(value, this.pixels, this.font, this);
    const image = this.faces[value]?.src;
    this.#written = value;
    return html`<div class="face" part="tile tile-${value}" .style=${`--_text-scale:${scale}`}>
      ${image ? html`<img part="picture" src=${image} alt="" />` : text}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('sprite')) return;
    const { sprite, size, style } = this;
    stopAnimating(this);
    this.className = !sprite || isGone(sprite) ? 'gone' : '';
    if (!sprite) return;

    const { cell, dx, dy, scale, effect, duration } = sprite;
    // At rest a tile has no transform, so the browser snaps it to pixels at any zoom.
    style.left = `${((cell % size) * 100) / size}%`;
    style.top = `${(Math.floor(cell / size) * 100) / size}%`;
    if (duration && (dx || dy || scale !== 1 || effect)) {
      animateNow(this, keyframesOf(sprite), LENGTH * duration);
    }
  }
}
