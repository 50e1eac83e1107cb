import { createPlayer, stepOf } from './notes.js';

const WON_STEPS = [5, 7, 8, 10];
const OVER_STEPS = [3, 2, 0];

/** Browsers let audio start only during one of these. iOS does not count the end of a swipe. */
const GESTURES = ['keydown', 'pointerup', 'touchend', 'click'];
/** A note that has waited longer than this for audio to start no longer belongs to its move. */
const LATEST_NOTE_MS = 200;
/**
 * If audio has not started this long after a note, the browser has blocked it and is not just slow.
 */
const BLOCKED_AFTER_MS = 1000;

/**
 * Plays a note for each move's largest merged tile, and a phrase at an ending, until `signal`
 * aborts. `game` is a `<tile-merge-game>`, or an element with games inside. It fires
 * `sound-blocked` if a note goes unheard because the browser waits for a tap.
 */
export function addSound(game: HTMLElement, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  let audio: { context: AudioContext; play: ReturnType<typeof createPlayer> } | undefined;
  const isRunning = (): boolean => audio?.context.state === 'running';

  function start(): void {
    if (!audio) {
      const context = new AudioContext();
      audio = { context, play: createPlayer(context) };
    }
    // `resume()` rejects only if the context is closed, and then no sound is wanted.
    if (!isRunning()) audio.context.resume().catch(() => undefined);
  }

  function play(steps: number[]): void {
    if (isRunning()) return audio?.play(steps);
    audio?.context.addEventListener('statechange', () => isRunning() && audio?.play(steps), {
      once: true,
      signal: AbortSignal.timeout(LATEST_NOTE_MS),
    });
    setTimeout(() => {
      if (isRunning() || signal?.aborted) return;
      game.dispatchEvent(new Event('sound-blocked', { bubbles: true, composed: true }));
    }, BLOCKED_AFTER_MS);
  }

  // Use the tap that turned sound on, since only swipes may follow, and those cannot start audio.
  if (navigator.userActivation?.isActive) start();
  for (const type of GESTURES) {
    game.ownerDocument.addEventListener(type, start, { capture: true, passive: true, signal });
  }
  signal?.addEventListener('abort', () => audio?.context.close());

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
