import type { TileMergeGame } from 'tile-merge-game';
import type { Theme } from 'tile-merge-game/themes/picnic';

export type { Theme };

export function applyTheme(game: TileMergeGame, { faces, messages, intro }: Theme): void {
  game.faces = faces;
  game.messages = messages;
  game.querySelector('[slot=intro]')?.remove();
  if (intro) game.append(Object.assign(intro(), { slot: 'intro' }));
}
