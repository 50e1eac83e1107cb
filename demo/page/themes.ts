import type { Theme } from 'tile-merge-game/themes/picnic';

export type { Theme };

type LoadTheme = () => Promise<{ default: Theme }>;

const PLAIN: LoadTheme = async () => ({ default: {} });

/** Every theme. Its name is the game's class, the page's `data-theme` and the key of its label. */
export const THEMES = {
  system: PLAIN,
  light: PLAIN,
  dark: PLAIN,
  picnic: () => import('tile-merge-game/themes/picnic'),
  phosphor: () => import('tile-merge-game/themes/phosphor'),
  poster: () => import('tile-merge-game/themes/poster'),
} satisfies Record<string, LoadTheme>;

export type ThemeName = keyof typeof THEMES;
