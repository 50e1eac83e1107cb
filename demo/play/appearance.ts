import { registerTranslation } from 'tile-merge-game';
import { write } from '../page/storage.js';
import { THEMES, type Theme } from '../page/themes.js';
import { LANGUAGES } from '../text/languages.js';
import { isRightToLeft, setLanguage } from '../text/page-text.js';
import type { SettingName, Settings } from './settings.js';
import { loadOrWarn, state, update } from './state.js';

/** A theme is worded in English, so in another language it keeps only its pictures. */
function withoutEnglishTexts({ faces = {} }: Theme): Theme {
  const numbered = Object.entries(faces).map(([value, face]) => [
    value,
    typeof face === 'object' ? { ...face, alt: value } : face,
  ]);
  return { faces: Object.fromEntries(numbered) };
}

/** Fetches the chosen language and theme, and then changes to both at once. */
export async function loadAppearance(): Promise<void> {
  const { language, theme: name } = state.settings;
  const [translation, loaded] = await Promise.all([
    loadOrWarn(LANGUAGES[language].load()),
    loadOrWarn<{ default: Theme }>(THEMES[name]()),
  ]);
  // A slow download must not undo a later choice.
  if (language !== state.settings.language || name !== state.settings.theme) return;

  if (translation) {
    registerTranslation(language, translation.default.messages);
    setLanguage(language, translation.default.texts);
    Object.assign(document.documentElement, {
      lang: language,
      dir: isRightToLeft() ? 'rtl' : 'ltr',
    });
  }
  const theme = loaded?.default ?? {};
  void update({ theme: language === 'en' ? theme : withoutEnglishTexts(theme) });
}

export function changeSettings(change: Partial<Settings>): void {
  void update({ settings: { ...state.settings, ...change } });
  if (change.theme ?? change.language) void loadAppearance();
}

/** Takes one of the setting's `CHOICES`. */
export function choose(name: SettingName, value: string): void {
  write(name, value);
  changeSettings({ [name]: value });
}

/** Gives the style sheets their choices, and the browser's own bars the colour of the backdrop. */
export function applyAppearance(): void {
  const root = document.documentElement;
  const { theme, animation } = state.settings;
  if (root.dataset.animation !== animation) root.dataset.animation = animation;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
    // The page's own two colours follow the system, each under its media query.
    meta.dataset.system ??= meta.content;
    meta.content =
      theme === 'system'
        ? meta.dataset.system
        : getComputedStyle(root).getPropertyValue('--backdrop-top').trim();
  }
}
