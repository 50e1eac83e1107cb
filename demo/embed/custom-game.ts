// Turns a design into the one description from which the preview, the snippet and the download are made.
import type { Faces, Setup } from 'tile-merge-game';
import { checkAppearance } from './appearance.js';
import { checkLength, type Design, type Note } from './design.js';
import { checkFaces } from './faces.js';
import type { Resources } from './resources.js';
import { checkRules } from './rules.js';
import { storageKeyOf } from './storage-keys.js';

export interface Markup {
  /** An empty value is a boolean attribute. */
  readonly attributes: ReadonlyMap<string, string>;
  readonly css: string;
  readonly hasHints: boolean;
}

export interface CustomGame {
  readonly name: string;
  readonly setup: Setup;
  readonly faces: Faces;
  readonly markup: Markup;
  /** The same, with every picture inside it. */
  readonly offlineMarkup: Markup;
  readonly notes: readonly Note[];
  /** Its theme or its language is still on its way. */
  readonly awaitsAppearance: boolean;
}

const LONGEST_TEXTS = { name: 200, intro: 2000 };

const flag = (isOn: boolean): string | undefined => (isOn ? '' : undefined);

const jsonIfAny = (object: object): string | undefined =>
  Object.keys(object).length > 0 ? JSON.stringify(object) : undefined;

export function makeGame(design: Design, resources: Resources): CustomGame {
  const rules = checkRules(design);
  const appearance = checkAppearance(design, resources);
  const faces = checkFaces(design, appearance.theme.faces ?? {}, resources);

  const messages = { ...appearance.messages };
  const notes: Note[] = [];
  for (const key of ['name', 'intro'] as const) {
    const text = design[key].trim();
    if (text && checkLength(text, LONGEST_TEXTS[key], key, notes)) messages[key] = text;
  }

  function markupWith(tileFaces: Faces): Markup {
    const attributes = Object.entries({
      ...rules.attributes,
      'no-undo': flag(design.noUndo),
      'global-keys': flag(design.globalKeys),
      'no-storage': flag(design.noStorage),
      'storage-key': storageKeyOf(design) ?? appearance.theme.messages?.name,
      ...appearance.attributes,
      messages: jsonIfAny(messages),
      faces: jsonIfAny(tileFaces),
    }).filter((entry): entry is [string, string] => entry[1] !== undefined);
    return {
      attributes: new Map(attributes),
      css: appearance.theme.css ?? '',
      hasHints: design.hints,
    };
  }

  return {
    name: messages.name ?? 'Tile Merge',
    setup: rules.game.setup,
    faces: faces.linked,
    markup: markupWith(faces.linked),
    offlineMarkup: markupWith(faces.inlined),
    notes: [...notes, ...faces.notes, ...rules.notes, ...appearance.notes],
    awaitsAppearance: appearance.isLoading,
  };
}
