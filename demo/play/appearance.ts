import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import english from '../text/en.js';
import { LANGUAGES, preferredLanguage, type LanguageCode } from '../text/languages.js';
import { setLanguage, translate } from '../text/page-text.js';
import { applyTheme, type Theme } from '../themes/theme.js';
import { loadOrWarn } from './notice.js';
import { bindButtons, bindSelect } from './pickers.js';
import { Setting } from './setting.js';

const PLAIN = async (): Promise<{ default: Theme }> => ({ default: {} });

const THEMES = {
  system: PLAIN,
  light: PLAIN,
  dark: PLAIN,
  picnic: () => import('tile-merge-game/themes/picnic'),
  phosphor: () => import('tile-merge-game/themes/phosphor'),
  poster: () => import('tile-merge-game/themes/poster'),
};

/** A theme is worded in English, so in another language it keeps only its pictures. */
function withoutEnglishTexts({ faces = {}, messages }: Theme, name: string): Theme {
  const numbered = Object.entries(faces).map(([value, face]) => [
    value,
    typeof face === 'object' ? { ...face, alt: value } : face,
  ]);
  return {
    faces: Object.fromEntries(numbered),
    messages: messages?.name ? { name } : {},
  };
}

/** Applies the chosen theme and language to the page and the game. */
export function setUpAppearance(game: TileMergeGame): void {
  const codes = Object.keys(LANGUAGES) as LanguageCode[];
  const language = new Setting('language', codes, preferredLanguage());
  const names = Object.keys(THEMES) as (keyof typeof THEMES)[];
  const theme = new Setting('theme', names, 'system');

  const menu = byId('language', HTMLSelectElement);
  for (const code of codes) {
    menu.add(Object.assign(new Option(LANGUAGES[code].name, code), { lang: code }));
  }
  bindSelect(menu, language);
  bindButtons(byId('themes', HTMLElement), theme);

  async function applyAppearance(): Promise<void> {
    const [code, name] = [language.value, theme.value];
    document.documentElement.dataset.theme = name;
    game.className = name;
    const [languageModule, themeModule] = await Promise.all([
      loadOrWarn(LANGUAGES[code].load()),
      loadOrWarn<{ default: Theme }>(THEMES[name]()),
    ]);
    // A slow download must not undo a later choice.
    if (code !== language.value || name !== theme.value) return;

    const translation = languageModule?.default ?? english;
    setLanguage(languageModule ? code : 'en', translation);
    const loadedTheme = themeModule?.default ?? {};
    const currentTheme =
      translation === english ? loadedTheme : withoutEnglishTexts(loadedTheme, translate(name));
    applyTheme(game, {
      ...currentTheme,
      messages: { ...translation.messages, ...currentTheme.messages },
    });
  }

  language.subscribe(applyAppearance);
  theme.subscribe(applyAppearance);
}
