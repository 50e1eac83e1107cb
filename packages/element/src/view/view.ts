import type { Direction } from '../../../core/src/index.js';
import type { Status } from '../state/play-state.js';
import type { Texts } from '../text/faces.js';
import type { Measurements } from './layout-controller.js';
import type { Motion } from './motion.js';

/** What the game's buttons can ask for, beside a move. */
export type Command = 'play' | 'undo' | 'newGame' | 'goBack' | 'unload';

/** All that the templates draw from. They change none of it. */
export interface View extends Texts, Measurements {
  readonly status: Status;
  readonly motion: Readonly<Motion>;
  /** What screen readers are told. */
  readonly announcement: string;
  readonly isSaveFailing: boolean;
  readonly hasStatusSlot: boolean;
  /** Whether letters and digits are the game's. */
  readonly takesLetters: boolean;

  readonly onCommand: (command: Command, focusesBoard?: boolean) => void;
  readonly onDirection: (direction: Direction) => void;
  /** For a click on a part that takes no focus itself. */
  readonly onFocus: () => void;
  readonly onSlotChange: () => void;
}
