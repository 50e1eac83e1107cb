import { TileMergeGame } from '../../packages/element/src/index.js';
import type { Markup } from './custom-game.js';

/** Puts a live game in `frame`. Returns a function that makes it show the markup. */
export function createPreview(frame: HTMLElement): (markup: Markup) => void {
  const game = new TileMergeGame();
  game.setAttribute('no-storage', '');
  game.part.add('game');
  const hints = Object.assign(document.createElement('tm-hint'), { slot: 'actions' });
  const themeStyles = document.createElement('style');
  // This page's font and styles must not reach the game, since they will not be pasted with it.
  const emptyPage = document.createElement('div');
  emptyPage.style.cssText = 'all: initial; display: block';
  emptyPage.append(game);
  frame.attachShadow({ mode: 'open' }).append(themeStyles, emptyPage);

  let shown: ReadonlyMap<string, string> = new Map();
  return (markup) => {
    // A preview saves nothing and leaves this page its keys, whatever the design says.
    const attributes = new Map(markup.attributes).set('no-storage', '');
    attributes.delete('global-keys');
    attributes.delete('storage-key');
    for (const name of shown.keys()) {
      if (!attributes.has(name)) game.removeAttribute(name);
    }
    for (const [name, value] of attributes) {
      if (shown.get(name) !== value) game.setAttribute(name, value);
    }
    shown = attributes;

    if (themeStyles.textContent !== markup.css) {
      themeStyles.textContent = markup.css;
      // The game misses a new font of the same width as the old one, unless it is connected again.
      emptyPage.append(game);
    }
    if (!markup.hasHints) {
      hints.remove();
    } else if (!hints.isConnected) {
      void import('../../packages/element/src/hint/index.js');
      game.append(hints);
    }
  };
}
