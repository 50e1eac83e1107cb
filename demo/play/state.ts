// All that the page knows. Whatever changes it calls `update`, and the page is drawn again from it.

import type { TemplateResult } from 'lit';
import type { Game } from 'tile-merge-game/core';
import type { GameHistory, PlayedGame } from 'tile-merge-game/history';
import type { Theme } from '../page/themes.js';
import type { FirstTextKey, TextKey } from '../text/en.js';
import { CLASSIC, type Screen } from './address.js';
import { readSettings, type Settings } from './settings.js';

/** Chromium's `beforeinstallprompt`. Other browsers install from their own menu. */
export interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export interface Notice {
  readonly text: FirstTextKey;
  readonly action?: { readonly label: FirstTextKey; readonly run: () => void };
}

export interface State {
  readonly screen: Screen;
  /** Draws the screen. It comes with the screen's code, which is fetched when first needed. */
  readonly template?: () => TemplateResult;
  /** The game in the screen's record. */
  readonly recorded?: Game;
  readonly settings: Settings;
  /** The chosen theme's faces and words, in the page's language. */
  readonly theme: Theme;
  readonly dialog?: { readonly title: FirstTextKey; readonly template: () => TemplateResult };
  /** What the dialog asks to delete: one game, or all. */
  readonly toDelete?: PlayedGame | 'all';
  readonly notice?: Notice;
  /** The history, which is loaded after the first tile is drawn. */
  readonly history?: GameHistory;
  /** Which games "Your games" lists, once the player has changed that. */
  readonly list?: { readonly size: number; readonly length: number };
  /** How the last import or copy went, with the text that could not be copied. */
  readonly outcome?: { readonly text: TextKey; readonly uncopied?: string };
  readonly installOffer?: InstallOffer;
}

export const state: State = {
  screen: CLASSIC,
  settings: readSettings(navigator.languages),
  theme: {},
};

const drawSteps: (() => void)[] = [];
let nextDraw: Promise<void> | undefined;

/** Changes the state, and resolves when it has been drawn. The changes of one task are drawn together. */
export function update(change?: Partial<State>): Promise<void> {
  Object.assign(state, change);
  return (nextDraw ??= Promise.resolve().then(() => {
    nextDraw = undefined;
    for (const step of drawSteps) step();
  }));
}

/** Adds a step to each drawing of the page, after those that it has. */
export function onDraw(step: () => void): void {
  drawSteps.push(step);
}

/** What `loading` gives, or nothing and a notice when its code cannot be fetched. */
export async function loadOrWarn<Loaded>(loading: Promise<Loaded>): Promise<Loaded | undefined> {
  try {
    return await loading;
  } catch {
    void update({ notice: { text: 'loadFailed' } });
    return undefined;
  }
}
