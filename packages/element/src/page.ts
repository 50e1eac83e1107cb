// Helpers that the elements use, exported for the page around them.

export { closeOnBackdrop } from './shared/backdrop.js';
export { dateAt, formatDate } from './shared/dates.js';
export { readFragment } from './shared/fragment.js';
export { habitSentence } from './shared/habits/habit-sentence.js';
export { habitToWorkOn, type WordedAdvice } from './shared/habits/habit-to-work-on.js';
export {
  CLOSE as CLOSE_ICON,
  DONE as DONE_ICON,
  icon,
  SHARE as SHARE_ICON,
} from './shared/icons.js';
export { directionOf, KEY_SETS } from './shared/keys.js';
export { guardPresses } from './shared/press-guard.js';
export { copyText, formatResult, shareText } from './shared/share.js';
export type { SharedResult, ShareOutcome } from './shared/share.js';
export { withStorage } from './shared/storage.js';
