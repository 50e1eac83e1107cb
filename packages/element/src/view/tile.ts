import { html, type PropertyValues, type TemplateResult } from 'lit';
import type { Wording } from '../text/wording.js';
import { captionOf } from './caption.js';
import { Drawing } from './drawing.js';
import { isGone, SLIDE_EASING, type Effect, type Sprite } from './sprites.js';

const SCALES: Readonly<Record<Effect, number[]>> = {
  join: [1, 1],
  leave: [1, 0],
  merge: [1, 1.18, 1],
  spawn: [0, 1],
  deal: [0.6, 1],
};

/** Draws one tile, and plays its part of a move. */
export class Tile extends Drawing {
  static override properties = { sprite: {}, size: {}, pixels: {}, wording: {} };

  declare sprite?: Sprite;
  /** Cells a side. */
  declare size: number;
  /** About how wide the tile is drawn. */
  declare pixels: number;
  declare wording: Wording;
  /** The length of a slide, in milliseconds. */
  declare duration: number;

  #slide?: Animation;
  #effect?: Animation;
  #scale = 0;

  protected override render(): TemplateResult {
    const { sprite, wording } = this;
    const value = sprite?.value ?? 2;
    const { text, scale } = captionOf(value, this.pixels, wording);
    const image = wording.faces.imageOf(value);
    this.#scale = scale;
    return html`<div class="face" part="tile tile-${value}">
      ${image ? html`<img src=${image} alt="" />` : text}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { sprite, size, style } = this;
    this.hidden = !sprite;
    if (!sprite) return;
    style.left = `${((sprite.cell % size) * 100) / size}%`;
    style.top = `${(Math.floor(sprite.cell / size) * 100) / size}%`;
    style.setProperty('--_text-scale', `${this.#scale}`);
    this.classList.toggle('gone', isGone(sprite));
    if (changed.has('sprite')) this.#play(sprite);
  }

  #play({ dx, dy, effect }: Sprite): void {
    const { duration } = this;
    this.#slide?.cancel();
    if (effect) this.#effect?.cancel();
    if (!duration) return;

    if ((dx || dy) && effect !== 'merge') {
      const translate = [`${dx * 100}% ${dy * 100}%`, '0 0'];
      this.#slide = this.animate({ translate }, { duration, easing: SLIDE_EASING });
    }
    if (effect === 'merge' || effect === 'spawn') {
      const scale = SCALES[effect];
      const step = 0.5 / (scale.length - 1);
      this.#effect = this.animate(
        {
          scale: [0, 0, ...scale],
          offset: [0, 0.5, ...scale.map((_, at) => 0.5 + at * step)],
          easing: 'ease-out',
        },
        2 * duration,
      );
    } else if (effect) {
      this.#effect = this.animate({ scale: SCALES[effect] }, { duration, easing: 'ease-out' });
    } else if (this.#effect && Number(this.#effect.currentTime) < duration) {
      // The next move has begun, so a tile that was waiting for the slide to end shows now.
      this.#effect.currentTime = duration;
    }
  }
}
