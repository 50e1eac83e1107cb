import { TileMergeGame } from '../../packages/element/src/index.js';
import type { Design } from './design.js';

/** Puts a live game in `frame`. Gives a function that makes it follow a design. */
export function createPreview(frame: HTMLElement): (design: Design) => void {
  const game = new TileMergeGame();
  const hints = Object.assign(document.createElement('tm-hint'), { slot: 'actions' });
  game.noStorage = true;
  frame.append(game);

  let shown: Design | undefined;
  return (design) => {
    // A preview saves nothing and leaves this page its keys, whatever the design says.
    const attributes = new Map(design.attributes).set('no-storage', '');
    attributes.delete('global-keys');
    for (const name of shown?.attributes.keys() ?? []) {
      if (!attributes.has(name)) game.removeAttribute(name);
    }
    for (const [name, value] of attributes) game.setAttribute(name, value);

    for (const name of shown?.properties.keys() ?? []) game.style.removeProperty(name);
    for (const [name, value] of design.properties) game.style.setProperty(name, value);

    if (design.hasHints) void import('../../packages/element/src/hint/index.js');
    if (design.hasHints !== hints.isConnected) {
      game.replaceChildren(...(design.hasHints ? [hints] : []));
    }
    shown = design;
  };
}
