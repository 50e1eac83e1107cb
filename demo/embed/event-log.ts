import type { TileMergeEventMap } from 'tile-merge-game';

const TYPES: readonly (keyof TileMergeEventMap)[] = [
  'game-change',
  'score-change',
  'phase-change',
  'game-won',
  'game-over',
];
const MOST_LINES = 50;

/** Lists the game's events that reach `source`, newest first. */
export function logEvents(source: HTMLElement, list: HTMLElement): void {
  for (const type of TYPES) {
    source.addEventListener(type, ({ detail }) => {
      const line = document.createElement('li');
      const name = Object.assign(document.createElement('b'), { textContent: type });
      line.append(name, ` ${JSON.stringify(detail, null, 1).replace(/\s+/g, ' ')}`);
      list.prepend(line);
      list.children[MOST_LINES]?.remove();
    });
  }
}
