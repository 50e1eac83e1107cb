import { withStorage } from 'tile-merge-game/page';

let isKnownPlayer = false;

/** Whether this browser has a saved game. Unlike the history, saves can be read before the first tile. */
export function hasPlayed(): boolean {
  const keys = isKnownPlayer ? [] : (withStorage((storage) => Object.keys(storage)) ?? []);
  return (isKnownPlayer ||= keys.some((key) => key.startsWith('tile-merge:1:')));
}
