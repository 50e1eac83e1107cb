import type { Faces, Messages, TileMergeGame } from '../../packages/element/src/index.js';

/** The part of a theme that its style sheet cannot give. */
export interface Theme {
  readonly faces?: Faces;
  readonly messages?: Partial<Messages>;
  /** Makes what the title shows in place of its instructions. */
  readonly intro?: () => HTMLElement;
}

export function applyTheme(game: TileMergeGame, { faces, messages, intro }: Theme): void {
  game.faces = faces;
  game.messages = messages;
  game.querySelector('[slot=intro]')?.remove();
  if (intro) game.append(Object.assign(intro(), { slot: 'intro' }));
}
