import { isOver, type Game } from 'tile-merge-game/core';
import { formatResult } from 'tile-merge-game/page';
import { translate } from '../text/later-text.js';
import { formatSize, formatTile, isRightToLeft } from '../text/page-text.js';

/** A classic game's result, to post. */
export function resultText(game: Game, link: string, winTime?: string): string {
  const values = { score: game.score, tile: formatTile(Math.max(...game.cells)) };
  const score = translate(isOver(game) ? 'resultFinal' : 'resultSoFar', values);
  return formatResult({
    name: 'Tile Merge',
    subject: formatSize(game.setup.size),
    lines: winTime ? [score, winTime] : [score],
    cells: game.cells,
    link,
    rtl: isRightToLeft(),
  });
}
