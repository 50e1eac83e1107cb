import { TileMergeGame } from 'tile-merge-game';
import type { Markup } from './custom-game.js';

/**
 * A running game for some markup. It parses no HTML, so that a design's words cannot inject any.
 */
export class LiveGame {
  readonly #styles = document.createElement('style');
  #game = new TileMergeGame();
  #shown?: Markup;

  /** The theme's style sheet goes into `parent` too. */
  constructor(parent: ParentNode, markup: Markup) {
    this.show(markup);
    parent.append(this.#styles, this.#game);
  }

  show(markup: Markup): void {
    const game = this.#game;
    const { attributes, css, hasHints } = markup;
    for (const name of this.#shown?.attributes.keys() ?? []) {
      if (!attributes.has(name)) game.removeAttribute(name);
    }
    for (const [name, value] of attributes) {
      if (this.#shown?.attributes.get(name) !== value) game.setAttribute(name, value);
    }
    this.#shown = markup;
    if (this.#styles.textContent !== css) {
      this.#styles.textContent = css;
      // Reconnect the game, or it would not notice a new font of the same width as the old one.
      const hadFocus = game.matches(':focus-within');
      this.#styles.after(game);
      if (hadFocus) game.focus();
    }

    if (!hasHints) {
      game.replaceChildren();
    } else if (!game.firstChild) {
      void import('tile-merge-game/hint');
      game.append(Object.assign(document.createElement('tm-hint'), { slot: 'actions' }));
    }
  }

  /** Goes back to the title, which only a new element shows. */
  restart(): void {
    const [old, markup] = [this.#game, this.#shown];
    if (!markup || old.phase === 'title') return;
    this.#game = new TileMergeGame();
    this.#shown = undefined;
    this.show(markup);
    old.replaceWith(this.#game);
  }
}
