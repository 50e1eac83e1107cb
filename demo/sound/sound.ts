// Sound and vibration for any <tile-merge-game>, from its public events alone.

import type { TileMergeGame } from '../../packages/element/src/index.js';
import { createPlayer, stepOf } from './notes.js';

const WON_STEPS = [5, 7, 8, 10];
const OVER_STEPS = [3, 2, 0];

/** Plays a note for each move's largest merged tile, and a phrase at an ending, until `signal` aborts. */
export function addSound(game: TileMergeGame, signal?: AbortSignal): void {
  let context: AudioContext | undefined;
  let player: ReturnType<typeof createPlayer> | undefined;

  // Browsers let audio start only during a key press or a tap.
  const wakeAudio = (): void => {
    context ??= new AudioContext();
    player ??= createPlayer(context);
    if (context.state !== 'running') void context.resume();
  };
  for (const type of ['keydown', 'pointerup', 'touchend']) {
    addEventListener(type, wakeAudio, { capture: true, signal });
  }
  signal?.addEventListener('abort', () => context?.close());

  const play = (steps: number[]): void => player?.(steps);
  game.addEventListener(
    'game-change',
    ({ detail: { merged } }) => {
      if (merged.length > 0) play([stepOf(Math.max(...merged))]);
    },
    { signal },
  );
  game.addEventListener('game-won', () => play(WON_STEPS), { signal });
  game.addEventListener('game-over', () => play(OVER_STEPS), { signal });
}

/** Gives a short pulse for each merge, longer for a larger tile, until `signal` aborts. */
export function addVibration(game: TileMergeGame, signal?: AbortSignal): void {
  game.addEventListener(
    'game-change',
    ({ detail: { merged, guest } }) => {
      // A replay or the solver would keep the phone buzzing.
      if (merged.length > 0 && !guest) navigator.vibrate?.(8 + 2 * stepOf(Math.max(...merged)));
    },
    { signal },
  );
}
