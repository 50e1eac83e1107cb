// The design's theme, colours and language.
import type { Messages } from 'tile-merge-game';
import type { Theme } from 'tile-merge-game/themes/picnic';
import { LANGUAGES, type LanguageCode } from '../text/languages.js';
import type { Design, Note } from './design.js';
import { inlinePictureAt } from './pictures.js';
import { builtFileAt, fetchOk, type Resources } from './resources.js';

export interface ThemeChoice {
  readonly name: string;
  readonly scheme: 'light' | 'dark';
  /** CSS for behind the whole game, so that its text can be read on a page of any colour. */
  readonly backdrop: string;
  readonly accent: string;
  readonly load?: () => Promise<{ default: Theme }>;
}

export const THEMES: Readonly<Record<string, ThemeChoice>> = {
  light: { name: 'Light', scheme: 'light', backdrop: 'background: #fffdf8', accent: '#4b2fc9' },
  // In a browser that is too old for a dark game, the backdrop stays light with it.
  dark: {
    name: 'Dark',
    scheme: 'dark',
    backdrop: 'background: #fffdf8; background: light-dark(#fffdf8, #130f2b)',
    accent: '#ffb347',
  },
  picnic: {
    name: 'Picnic',
    scheme: 'light',
    backdrop: 'background: #fffaf0',
    accent: '#2c7434',
    load: () => import('tile-merge-game/themes/picnic'),
  },
  phosphor: {
    name: 'Phosphor',
    scheme: 'dark',
    backdrop: 'background: #03110a',
    accent: '#7dffa8',
    load: () => import('tile-merge-game/themes/phosphor'),
  },
  poster: {
    name: 'Poster',
    scheme: 'light',
    backdrop: 'background: #fbf6ea',
    accent: '#c9281c',
    load: () => import('tile-merge-game/themes/poster'),
  },
};

export const CORNERS = [
  ['', 'Auto'],
  ['0px', 'Square'],
  ['4px', 'Crisp'],
  ['24px', 'Round'],
] as const;

/** A theme that needs no other file. */
export interface InlineTheme extends Theme {
  readonly css?: string;
}

export interface Appearance {
  readonly theme: InlineTheme;
  readonly messages: Partial<Messages>;
  readonly attributes: Record<string, string | undefined>;
  readonly notes: Note[];
  readonly isLoading: boolean;
}

/** The luminance on which black and white have the same contrast, 4.58:1. */
const MIDDLE_LUMINANCE = 0.179;
const CHANNEL_WEIGHTS = [0.2126, 0.7152, 0.0722];

function textColourOn(hexColour: string): string {
  let luminance = 0;
  for (const [index, weight] of CHANNEL_WEIGHTS.entries()) {
    const channel = parseInt(hexColour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    const linear = channel > 0.04045 ? ((channel + 0.055) / 1.055) ** 2.4 : channel / 12.92;
    luminance += weight * linear;
  }
  return luminance > MIDDLE_LUMINANCE ? '#000' : '#fff';
}

export const themeOf = (design: Design): ThemeChoice => THEMES[design.theme];

function styleOf(design: Design): string {
  const { scheme, backdrop } = themeOf(design);
  const { accent, radius } = design;
  const style = [`color-scheme: ${scheme}`, backdrop];
  style.push('box-sizing: border-box', 'padding: 12px', 'border-radius: 16px');
  if (accent) style.push(`--tm-accent: ${accent}`, `--tm-on-accent: ${textColourOn(accent)}`);
  if (radius) style.push(`--tm-radius: ${radius}`);
  return style.join('; ');
}

/** The theme's `intro` is left out: it shows the theme's own tiles, which a design may replace. */
async function loadTheme(
  name: string,
  load: () => Promise<{ default: Theme }>,
): Promise<InlineTheme> {
  const [module, styleSheet] = await Promise.all([
    load(),
    fetchOk(builtFileAt(`themes/${name}.css`)),
  ]);
  const { faces = {} } = module.default;
  // A design with no name takes its theme's name, which then also names its saves.
  const messages = { name: THEMES[name].name, ...module.default.messages };
  const inlined = Object.entries(faces).map(async ([value, face]) => [
    value,
    typeof face === 'object' ? { ...face, src: await inlinePictureAt(face.src) } : face,
  ]);
  const css = (await styleSheet.text()).trim();
  return { css, messages, faces: Object.fromEntries(await Promise.all(inlined)) };
}

/** A theme is worded in English, so in another language it keeps only its name and its pictures. */
function withoutEnglish({ css, faces = {}, messages }: InlineTheme): InlineTheme {
  const numbered = Object.entries(faces).map(([value, face]) => [
    value,
    typeof face === 'object' ? { ...face, alt: value } : face,
  ]);
  return {
    css,
    faces: Object.fromEntries(numbered),
    messages: messages?.name ? { name: messages.name } : {},
  };
}

/** Keeps only the texts of the elements that the design uses. A translation has those of all. */
function textsFor({ hints }: Design, translation: object = {}): Partial<Messages> {
  const isWanted = (key: string): boolean =>
    key.startsWith('hint') ? hints : !/^(replay|review|analysis|editor|daily|sound)/.test(key);
  return Object.fromEntries(Object.entries(translation).filter(([key]) => isWanted(key)));
}

export function checkAppearance(design: Design, resources: Resources): Appearance {
  const { load } = themeOf(design);
  const code = design.language as LanguageCode;
  const loaded = {
    theme: load && resources.get(`theme ${design.theme}`, () => loadTheme(design.theme, load)),
    language: code === 'en' ? undefined : resources.get(`language ${code}`, LANGUAGES[code].load),
  };
  const notes = Object.entries(loaded)
    .filter(([, resource]) => resource?.hasFailed)
    .map(([field]): Note => ({
      field,
      kind: 'mistake',
      text: `This ${field} could not be loaded. Check your connection and reload the page.`,
    }));

  const translation = loaded.language?.value?.default.messages;
  const english = loaded.theme?.value ?? {};
  const theme = translation ? withoutEnglish(english) : english;
  const lang = translation ? code : 'en';
  return {
    theme,
    messages: { ...textsFor(design, translation), ...theme.messages },
    attributes: {
      lang,
      dir: lang === 'ar' ? 'rtl' : 'ltr',
      class: theme.css && design.theme,
      style: styleOf(design),
    },
    notes,
    isLoading: Object.values(loaded).some((each) => each && !each.value && !each.hasFailed),
  };
}
