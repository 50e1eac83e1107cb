// The player's choices. Each is stored under its own name, and only once it has been chosen.

import { KEY_SETS } from 'tile-merge-game/page';
import { read, write } from '../page/storage.js';
import { THEMES, type ThemeName } from '../page/themes.js';
import { LANGUAGES, preferredLanguage, type LanguageCode } from '../text/languages.js';

const SWITCH = ['off', 'on'] as const;

const VALUES = {
  size: ['3', '4', '5', '6', '7', '8'],
  theme: Object.keys(THEMES) as ThemeName[],
  language: Object.keys(LANGUAGES) as LanguageCode[],
  keys: KEY_SETS,
  animation: ['off', 'fast', 'normal', 'slow'],
  undo: SWITCH,
  moves: SWITCH,
  clock: SWITCH,
  sound: SWITCH,
  vibration: SWITCH,
} as const;

export type SettingName = keyof typeof VALUES;
export type Settings = { readonly [Name in SettingName]: (typeof VALUES)[Name][number] };

export const CHOICES: { readonly [Name in SettingName]: readonly Settings[Name][] } = VALUES;

const NAMES = Object.keys(CHOICES) as SettingName[];

/** An unknown stored value is ignored but not deleted, since a later release may know it. */
export function chosenSettings(): Partial<Settings> {
  const stored = NAMES.map((name) => [name, CHOICES[name].find((value) => value === read(name))]);
  return Object.fromEntries(stored.filter(([, value]) => value !== undefined));
}

export function readSettings(browserLanguages: readonly string[]): Settings {
  return {
    size: '4',
    theme: 'system',
    language: preferredLanguage(browserLanguages),
    keys: 'wasd',
    animation: 'normal',
    undo: 'on',
    moves: 'off',
    clock: 'off',
    sound: 'off',
    vibration: 'off',
    ...chosenSettings(),
  };
}

/** Stores a backup's settings, except those that the player has chosen in this browser. */
export function adoptSettings(imported: Readonly<Record<string, string>>): void {
  for (const name of NAMES) {
    if (name in imported && read(name) === undefined) write(name, imported[name]);
  }
}

/** Whether the last game on show was a daily one. Earlier releases stored its date. */
export const wasPlayingDaily = (): boolean => /^(daily|\d{4}-\d\d-\d\d)$/.test(read('mode') ?? '');
