import type { HintMessages } from '../hint/messages.js';
import type { SoundMessages } from '../sound/messages.js';
import type { Messages } from './messages.js';

/** A whole translation. The same object serves every element. */
export type Locale = Messages & HintMessages & SoundMessages;
