import type { Markup } from './custom-game.js';
import type { Editor } from './editor.js';
import { LiveGame } from './live-game.js';

/** A preview saves nothing and takes no global keys, whatever the design says. */
function previewMarkupOf({ game: { markup } }: Editor): Markup {
  const attributes = new Map(markup.attributes).set('no-storage', '').set('part', 'game');
  attributes.delete('global-keys');
  attributes.delete('storage-key');
  return { ...markup, attributes };
}

const titleOf = ({ design }: Editor): string => JSON.stringify([design.name, design.intro]);

/** Keeps a live game of the design in `frame`. `titleButton` brings its title back. */
export function showPreview(editor: Editor, frame: HTMLElement, titleButton: HTMLElement): void {
  // This page's font and styles must not reach the game, since they will not be pasted with it.
  const emptyPage = document.createElement('div');
  emptyPage.style.cssText = 'all: initial; display: block';
  frame.attachShadow({ mode: 'open' }).append(emptyPage);
  const game = new LiveGame(emptyPage, previewMarkupOf(editor));

  let title = titleOf(editor);
  editor.subscribe(() => {
    game.show(previewMarkupOf(editor));
    if (title !== titleOf(editor)) game.restart();
    title = titleOf(editor);
  });
  titleButton.addEventListener('click', () => game.restart());
}
