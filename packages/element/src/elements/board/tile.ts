import { html, type TemplateResult } from 'lit';
import { InnerElement } from '../../shared/inner-element.js';
import type { Texts } from '../../shared/text/faces.js';
import { captionOf } from './caption.js';

/** `<tm-tile>`: one tile's value, as its picture or as a text that fits. Its board moves it. */
export class Tile extends InnerElement {
  static override properties = { value: {}, pixels: {}, font: {}, localizer: {}, faces: {} };

  declare value: number;
  /** How wide the tile is drawn, or `Infinity` while that is not known. */
  declare pixels: number;
  /** Its font family, or '' while that is not known. */
  declare font: string;
  declare localizer: Texts['localizer'];
  declare faces: Texts['faces'];

  protected override render(): TemplateResult {
    const { value } = this;
    const { text, scale, isTight } = captionOf(value, this.pixels, this.font, this);
    const picture = this.faces[value]?.src;
    return html`<div
      class="face ${isTight ? 'tight' : ''}"
      part="tile tile-${value}"
      .style=${`--_text-scale:${scale}`}
    >
      ${picture ? html`<img part="picture" referrerpolicy="no-referrer" src=${picture} alt="" />` : text}
    </div>`;
  }
}
