// A journal lists the steps taken since a record was stored, so that saving a move never costs
// the length of the game. It is the record's checksum, a letter a step, and its own checksum.

import { move, undo, type Direction, type Game } from '../../../core/src/index.js';
import { CHECKSUM_LENGTH, checksumOf, DIRECTIONS } from '../../../core/src/internal.js';

/** A direction's first letter, or `z` for an undo. */
export const letterOf = (direction?: Direction): string => direction?.[0] ?? 'z';

export function writeJournal(record: string, steps: string): string {
  const body = record.slice(-CHECKSUM_LENGTH) + steps;
  return body + checksumOf(body);
}

/** The game after the journal's steps, or `undefined` when the journal is damaged. */
export function replayJournal(journal: string, record: string, game: Game): Game | undefined {
  const body = journal.slice(0, -CHECKSUM_LENGTH);
  if (!/^\w+$/.test(body) || body + checksumOf(body) !== journal) return undefined;
  // A record is written first, so one that the journal does not name is the newer of the two.
  if (!record.endsWith(body.slice(0, CHECKSUM_LENGTH))) return game;

  for (const letter of body.slice(CHECKSUM_LENGTH)) {
    const direction = DIRECTIONS.find((each) => letterOf(each) === letter);
    game = direction ? move(game, direction) : undo(game);
  }
  return game;
}
