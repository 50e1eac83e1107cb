import type { Direction } from '../../../../core/src/index.js';
import type { Controls } from './input/controls.js';
import type { Status } from './state/play-state.js';
import type { Texts } from '../../shared/text/faces.js';
import type { MotionController } from './motion.js';

/** All that the templates draw from. They change it only through `controls`. */
export interface GameView extends Texts {
  readonly status: Status;
  readonly motion: Readonly<MotionController>;
  /** What screen readers are told. */
  readonly announcement: string;
  readonly isSaveFailing: boolean;
  readonly arrow?: Direction;
  /** How far the board is shrunk to fit beside an overlay's panel, while there is an overlay. */
  readonly shrink?: number;
  readonly controls: Controls;
}
