// Fetches each screen's code. Only the games that need no other element are in the first script.

import type { TemplateResult } from 'lit';
import type { GameHistory } from 'tile-merge-game/history';
import { CLASSIC, dailyDateOf, type Destination, type Screen } from './address.js';
import { classicScreen, unrankedScreen } from './game-screens.js';
import type { LoadedScreen } from './navigation.js';

const TEMPLATES: Record<Screen['name'], () => Promise<() => TemplateResult>> = {
  classic: async () => classicScreen,
  deal: async () => unrankedScreen,
  position: async () => unrankedScreen,
  daily: async () =>
    (await Promise.all([import('./daily-screen.js'), loadHistory()]))[0].dailyScreen,
  games: async () => (await import('./games-screen.js')).gamesScreen,
  learn: async () => (await import('./learn/learn-screen.js')).learnScreen,
  replay: async () => (await studyScreens(import('tile-merge-game/replay'))).replayScreen,
  review: async () => (await studyScreens(import('tile-merge-game/review'))).reviewScreen,
  analysis: async () => (await studyScreens(import('tile-merge-game/analysis'))).analysisScreen,
};

async function studyScreens(
  element: Promise<unknown>,
): Promise<typeof import('./study-screens.js')> {
  const [screens] = await Promise.all([import('./study-screens.js'), element]);
  return screens;
}

let loadingHistory: Promise<GameHistory> | undefined;

export const loadHistory = (): Promise<GameHistory> =>
  (loadingHistory ??= import('./keep-games.js').then(({ keepGames }) => keepGames()));

/** Gives the screen that is asked for, or another if the link is bad or would spoil a daily game. */
export async function loadScreen(destination: Destination): Promise<LoadedScreen> {
  if ('problem' in destination) {
    return { ...(await loadScreen({ screen: CLASSIC })), notice: { text: destination.problem } };
  }
  const { screen, game } = destination;
  const date = game && dailyDateOf(game);
  // Played anywhere else, a day's deal would count for nothing.
  if (date && screen.name === 'deal') return loadScreen({ screen: { name: 'daily', date } });
  if (date && screen.name === 'review') {
    const history = await loadHistory();
    await history.ready;
    if (history.isAttemptOpen(game.setup)) {
      const replay = await loadScreen({ screen: { ...screen, name: 'replay' }, game });
      return { ...replay, notice: { text: 'dailyFirst' } };
    }
  }
  return { screen, template: await TEMPLATES[screen.name](), recorded: game };
}
