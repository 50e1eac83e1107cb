import { loadOrWarn, state, update, type Notice } from './state.js';

const EFFECTS = [
  ['sound', 'addSound'],
  ['vibration', 'addVibration'],
] as const;

const TAP_FOR_SOUND: Notice = { text: 'tapForSound' };

const running = new Map<string, AbortController>();

/** Starts and stops sound and vibration to match the settings. Their code waits until one is on. */
export function applySoundSettings(): void {
  for (const [name, add] of EFFECTS) {
    if (state.settings[name] === 'off') {
      running.get(name)?.abort();
      running.delete(name);
    } else if (!running.has(name)) {
      const effect = new AbortController();
      running.set(name, effect);
      void loadOrWarn(import('tile-merge-game/sound')).then((loaded) =>
        loaded?.[add](document.body, effect.signal),
      );
    }
  }
}

/** On iOS, a player who only swipes hears nothing until the first tap. */
export function askForTapWhenBlocked(): void {
  addEventListener('sound-blocked', () => state.notice ?? update({ notice: TAP_FOR_SOUND }));
  addEventListener('click', () => state.notice === TAP_FOR_SOUND && update({ notice: undefined }));
}
