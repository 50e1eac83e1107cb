import { stepOf } from './notes.js';

/** Whether `addVibration` can be felt here, and so is worth offering. */
export function canVibrate(): boolean {
  const { navigator } = globalThis as Partial<typeof globalThis>;
  if (!navigator?.vibrate || !navigator.maxTouchPoints) return false;
  // Firefox for Android has the method and reports success, but never vibrates.
  return !navigator.userAgent.includes('Firefox/');
}

/**
 * Gives a short pulse for each merge, longer for a larger tile, until `signal` aborts. `game` is a
 * `<tile-merge-game>`, or an element with games inside.
 */
export function addVibration(game: HTMLElement, signal?: AbortSignal): void {
  game.addEventListener(
    'game-change',
    ({ detail: { merged, guest } }) => {
      // The solver's play would keep the phone buzzing.
      if (merged.length > 0 && !guest) navigator.vibrate?.(8 + 2 * stepOf(Math.max(...merged)));
    },
    { signal },
  );
}
