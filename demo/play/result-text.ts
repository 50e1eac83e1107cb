import { isOver, type Game } from '../../packages/core/src/index.js';
import { readDay } from '../data/days.js';
import { parseOwnRecord } from '../data/played-games.js';
import { formatDate, formatSize, formatTile, translate } from '../text/page-text.js';
import { dailyLink, pageLink } from './links.js';

/** Each square stands for tiles from its value up. */
const SQUARES: [number, string][] = [
  [2048, '🌟'],
  [1024, '🟩'],
  [512, '🟦'],
  [256, '🟪'],
  [128, '🟥'],
  [32, '🟧'],
  [8, '🟨'],
  [2, '⬜'],
];
const EMPTY_SQUARE = '⬛';
const LEFT_TO_RIGHT_MARK = '\u200e';
const RIGHT_TO_LEFT_MARK = '\u200f';

function heading(subject: string): string {
  // A line that began with the Latin name would scramble a right-to-left date.
  const mark = document.dir === 'rtl' ? RIGHT_TO_LEFT_MARK : '';
  return `${mark}Tile Merge ·${mark} ${subject}`;
}

function picture({ cells, setup: { size } }: Game): string[] {
  const squares = cells.map((tile) => SQUARES.find(([from]) => tile >= from)?.[1] ?? EMPTY_SQUARE);
  // Among right-to-left text, a row of emoji would be drawn mirrored.
  const mark = document.dir === 'rtl' ? LEFT_TO_RIGHT_MARK : '';
  return Array.from(
    { length: size },
    (_, row) => mark + squares.slice(row * size, (row + 1) * size).join(''),
  );
}

function summary(game: Game): string[] {
  const values = { score: game.score, tile: formatTile(Math.max(...game.cells)) };
  return [translate(isOver(game) ? 'resultFinal' : 'resultSoFar', values), ...picture(game)];
}

export function classicResult(game: Game): string {
  return [heading(formatSize(game.setup.size)), ...summary(game), pageLink()].join('\n');
}

/** The result of the attempt that counts, or an invitation before there is one. It has no moves. */
export function dailyResult(date: string): string {
  const day = readDay(date);
  const attempt = parseOwnRecord(day?.attempt?.record);
  const lines = [heading(formatDate(date, { dateStyle: 'long' }))];
  if (attempt) lines.push(...summary(attempt));
  else lines.push(day ? translate('resultScore', { score: day.score }) : translate('dailyPitch'));
  if (day?.late) lines.push(translate('playedLater'));
  return [...lines, dailyLink(date)].join('\n');
}
