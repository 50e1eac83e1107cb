import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { loadOrWarn } from './notice.js';
import { Setting } from './setting.js';

const EFFECTS = { sound: 'addSound', vibration: 'addVibration' } as const;

/** Sound and vibration are off, and their code is not loaded, until they are chosen. */
export function setUpFeedback(game: TileMergeGame): void {
  byId('vibration-row', HTMLElement).hidden = !('vibrate' in navigator && navigator.maxTouchPoints);

  for (const [name, addEffect] of Object.entries(EFFECTS)) {
    const setting = new Setting(name, ['off', 'on'], 'off');
    const checkbox = byId(name, HTMLInputElement);
    checkbox.addEventListener('change', () => setting.choose(checkbox.checked ? 'on' : 'off'));

    let running: AbortController | undefined;
    setting.subscribe(async () => {
      running?.abort();
      checkbox.checked = setting.value === 'on';
      if (!checkbox.checked) return;
      running = new AbortController();
      const { signal } = running;
      const loaded = await loadOrWarn(import('tile-merge-game/sound'));
      loaded?.[addEffect](game, signal);
    });
  }
}
