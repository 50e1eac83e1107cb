import type { Direction } from '../../../core/src/index.js';
import type { Status } from '../state/play-state.js';
import type { Texts } from '../text/faces.js';
import type { MotionController } from './motion.js';

/** What the game's buttons can ask for, beside a move. */
export type Command = 'play' | 'undo' | 'newGame' | 'goBack' | 'unload';

/** All that the templates draw from. They change none of it. */
export interface View extends Texts {
  readonly status: Status;
  readonly motion: Readonly<MotionController>;
  /** What screen readers are told. */
  readonly announcement: string;
  readonly isSaveFailing: boolean;
  readonly arrow?: Direction;
  /** How far an overlay has shrunk the board, while one lies around it. */
  readonly shrink?: number;
  readonly hasActionsSlot: boolean;
  readonly hasStatusSlot: boolean;
  /** Whether letters and digits are the game's. */
  readonly takesLetters: boolean;

  readonly onCommand: (command: Command, focusesBoard?: boolean) => void;
  readonly onDirection: (direction: Direction) => void;
  /** For a click on a part that takes no focus itself. */
  readonly onFocus: () => void;
  readonly onSlotChange: () => void;
}
