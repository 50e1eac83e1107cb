import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import english from '../text/en.js';
import { LANGUAGES, preferredLanguage, type LanguageCode } from '../text/languages.js';
import { setLanguage } from '../text/page-text.js';
import { applyTheme, type Theme } from '../themes/theme.js';
import { showProblem } from './notice.js';
import { bindButtons, bindSelect } from './pickers.js';
import { oneOf, Setting } from './setting.js';

const PLAIN = async (): Promise<{ default: Theme }> => ({ default: {} });

const THEMES = {
  system: PLAIN,
  light: PLAIN,
  dark: PLAIN,
  picnic: () => import('../themes/picnic/theme.js'),
  phosphor: () => import('../themes/phosphor/theme.js'),
  poster: () => import('../themes/poster/theme.js'),
};

/** A theme is worded in English, so in another language it keeps only its name and its pictures. */
function withoutEnglishTexts({ faces = {}, messages }: Theme): Theme {
  const numbered = Object.entries(faces).map(([value, face]) => [
    value,
    typeof face === 'object' ? { ...face, alt: value } : face,
  ]);
  return {
    faces: Object.fromEntries(numbered),
    messages: messages?.name ? { name: messages.name } : {},
  };
}

/** A module's default export, or nothing and a notice when it cannot be fetched. */
async function loadOrWarn<Value>(
  load: () => Promise<{ default: Value }>,
): Promise<Value | undefined> {
  const module = await load().catch(() => showProblem('loadFailed'));
  return module?.default;
}

/** Applies the chosen theme and language to the page and the game. */
export function setUpAppearance(game: TileMergeGame): void {
  const codes = Object.keys(LANGUAGES) as LanguageCode[];
  const language = new Setting('language', oneOf(codes), preferredLanguage());
  const names = Object.keys(THEMES) as (keyof typeof THEMES)[];
  const theme = new Setting('theme', oneOf(names), 'system');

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
    const [translation, loadedTheme = {}] = await Promise.all([
      loadOrWarn(LANGUAGES[code].load),
      loadOrWarn<Theme>(THEMES[name]),
    ]);
    // A slow download must not undo a later choice.
    if (code !== language.value || name !== theme.value) return;

    const currentTheme =
      translation && code !== 'en' ? withoutEnglishTexts(loadedTheme) : loadedTheme;
    applyTheme(game, {
      ...currentTheme,
      messages: { ...translation?.messages, ...currentTheme.messages },
    });
    setLanguage(translation ? code : 'en', translation ?? english);
  }

  language.subscribe(applyAppearance);
  theme.subscribe(applyAppearance);
}
