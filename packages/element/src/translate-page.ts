import type { Locale } from './index.js';

const TAG = 'tile-merge-game';

/**
 * Gives a translation to each game in the document whose language is `code`, also to games that
 * are added later. A game's own `messages` win. This is all that `tile-merge-game.de.min.js` does.
 */
export async function translatePage(code: string, locale: Locale): Promise<void> {
  await customElements.whenDefined(TAG);
  const games = document.getElementsByTagName(TAG);
  const translated = new WeakSet<Element>();

  function translateNewGames(): void {
    for (const game of games) {
      if (translated.has(game) || !game.matches(`:lang(${code})`)) continue;
      translated.add(game);
      game.messages = { ...locale, ...(typeof game.messages === 'object' ? game.messages : {}) };
    }
  }

  translateNewGames();
  new MutationObserver(translateNewGames).observe(document, { childList: true, subtree: true });
}
