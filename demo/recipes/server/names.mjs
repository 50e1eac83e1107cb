import { Refusal } from './http.mjs';

const MAX_NAME_LENGTH = 24;
/** Embeddings, overrides and isolates, which make a name read as another or reorder its page. */
const DIRECTION_OVERRIDE = /[\u202a-\u202e\u2066-\u2069]/;
/** Some letters and symbols draw nothing, such as the Hangul filler and the blank Braille cell. */
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}])[\p{L}\p{N}\p{S}]/u;

/**
 * A name in one spelling. Markup is left as it is: a name is text, and pages show it as text.
 * @param {unknown} given
 */
export function checkName(given) {
  const name = (typeof given === 'string' ? given : '')
    .normalize()
    // These marks come along unseen with a pasted name.
    .replace(/[\u061c\u200e\u200f]/g, '')
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim();
  if (DIRECTION_OVERRIDE.test(name)) {
    throw new Refusal(422, 'Give a name with no hidden marks that change the direction of text');
  }
  if (!VISIBLE.test(name) || [...name].length > MAX_NAME_LENGTH) {
    throw new Refusal(422, `Give a name of 1 to ${MAX_NAME_LENGTH} visible characters`);
  }
  return name;
}
