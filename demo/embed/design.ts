import { createGame } from '../../packages/core/src/index.js';

/** What the form asks for. The preview and the snippet are both made from it. */
export interface Design {
  /** An empty value is a boolean attribute. */
  readonly attributes: ReadonlyMap<string, string>;
  readonly properties: ReadonlyMap<string, string>;
  readonly hasHints: boolean;
}

const SETUP_FIELDS = ['size', 'target', 'seed', 'start'];
const FLAGS = ['no-undo', 'global-keys', 'no-storage'];
/** The largest tile is 2^31. */
const MOST_FACES = 31;
/** The luminance on which black and white have the same contrast, 4.58:1. */
const MIDDLE_LUMINANCE = 0.179;

function inkOn(hexColour: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(hexColour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return (
      sum + weight * (channel > 0.04045 ? ((channel + 0.055) / 1.055) ** 2.4 : channel / 12.92)
    );
  }, 0);
  return luminance > MIDDLE_LUMINANCE ? '#000' : '#fff';
}

/** A blank line leaves its tile a number. */
function facesFrom(lines: string): [number, string][] {
  return lines
    .split(/\r?\n/, MOST_FACES)
    .map((line, index): [number, string] => [2 ** (index + 1), line.trim()])
    .filter(([, label]) => label);
}

/** Throws the rules' own `RangeError` when the form holds a setup that they refuse. */
export function readDesign(form: HTMLFormElement, defaultAccent: string): Design {
  const data = new FormData(form);
  const text = (name: string): string => `${data.get(name) ?? ''}`;

  const attributes = new Map(SETUP_FIELDS.filter(text).map((name) => [name, text(name)]));
  createGame(Object.fromEntries(attributes));
  for (const flag of FLAGS) if (data.has(flag)) attributes.set(flag, '');
  if (text('title')) attributes.set('messages', JSON.stringify({ name: text('title') }));
  const faces = facesFrom(text('faces'));
  if (faces.length) attributes.set('faces', JSON.stringify(Object.fromEntries(faces)));

  const properties = new Map<string, string>();
  const accent = text('accent');
  if (accent !== defaultAccent) {
    properties.set('--tm-accent', accent).set('--tm-on-accent', inkOn(accent));
  }
  if (text('radius')) properties.set('--tm-radius', text('radius'));

  return { attributes, properties, hasHints: data.has('hints') };
}
