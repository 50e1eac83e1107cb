import { register } from '../../shared/base-element.js';
import { TileMergeSound } from './sound.js';

export { TileMergeSound };
export { addSound } from './add-sound.js';
export { addVibration, canVibrate } from './add-vibration.js';
export type { SoundMessages } from './messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'tm-sound': TileMergeSound;
  }

  interface GlobalEventHandlersEventMap {
    'sound-blocked': Event;
  }
}

register('tm-sound', TileMergeSound);
