import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CLOSE, icon } from '../icons.js';
import { nameOf, type EditorTexts } from './texts.js';

function faceOf(value: number, texts: EditorTexts): TemplateResult {
  if (!value) return html`<span class="swatch eraser" aria-hidden="true">${icon(CLOSE)}</span>`;
  const picture = texts.faces[value]?.src;
  const text = texts.faces[value]?.label || texts.localizer.plain(value);
  const longestWord = Math.max(...text.split(' ').map((word) => word.length));
  return html`<span
    class="swatch"
    part="tile tile-${value}"
    translate="no"
    aria-hidden="true"
    .style=${`--_length:${longestWord}`}
    >${picture ? html`<img part="picture" referrerpolicy="no-referrer" src=${picture} alt="" />` : html`<b>${text}</b>`}</span
  >`;
}

/** A tile to choose, as one radio button of `group`. The value 0 is the empty cell. */
export function tileChoice(
  group: string,
  value: number,
  isChosen: boolean,
  choose: () => void,
  texts: EditorTexts,
): TemplateResult {
  const name = nameOf(value, texts);
  return html`<label class="choice" title=${name}>
    <input
      type="radio"
      name=${group}
      aria-label=${name}
      .checked=${live(isChosen)}
      @change=${choose}
    />
    ${faceOf(value, texts)}
  </label>`;
}
