import { isOver, type Game } from 'tile-merge-game/core';
import { emojiBoard } from 'tile-merge-game/history';
import { translate } from '../text/later-text.js';
import { formatSize, formatTile, isRightToLeft } from '../text/page-text.js';

const RIGHT_TO_LEFT_MARK = '\u200f';

/** A classic game's result, to post. It has no moves. */
export function resultText(game: Game, link: string, winTime?: string): string {
  // A line that began with the Latin name would be laid out from the left.
  const mark = isRightToLeft() ? RIGHT_TO_LEFT_MARK : '';
  const values = { score: game.score, tile: formatTile(Math.max(...game.cells)) };
  return [
    `${mark}Tile Merge ·${mark} ${formatSize(game.setup.size)}`,
    translate(isOver(game) ? 'resultFinal' : 'resultSoFar', values),
    ...(winTime ? [winTime] : []),
    emojiBoard(game.cells, { rtl: isRightToLeft() }),
    link,
  ].join('\n');
}
