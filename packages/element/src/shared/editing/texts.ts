import type { ShownFaces } from '../text/faces.js';
import type { Localizer } from '../text/localizer.js';
import type { PositionEditorMessages } from './messages.js';
import type { TileWords } from './read-position.js';

export interface EditorTexts {
  readonly localizer: Pick<Localizer<keyof PositionEditorMessages>, keyof Localizer<string>>;
  readonly faces: ShownFaces;
}

export function wordsOf({ faces }: EditorTexts): TileWords {
  const words = Object.entries(faces).map(([value, face]) => [+value, face?.label || face?.alt]);
  return new Map(words.filter((entry): entry is [number, string] => Boolean(entry[1])));
}

/** A cell's content, as it is spoken. */
export const nameOf = (value: number, texts: EditorTexts): string =>
  value
    ? (wordsOf(texts).get(value) ?? texts.localizer.plain(value))
    : texts.localizer.text('empty');
