import type { Faces, Messages } from './elements/game/index.js';

/** The part of a theme that its style sheet cannot give. */
export interface Theme {
  readonly faces?: Faces;
  readonly messages?: Partial<Messages>;
  /** Makes what the title shows in place of its instructions. */
  readonly intro?: () => HTMLElement;
}
