// A save's journal, as docs/formats.md lays it down. Journals must open in every later release.

import { move, undo, type Direction, type Game } from '../../../core/src/index.js';
import { CHECKSUM_LENGTH, checksumOf, DIRECTIONS } from '../../../core/src/internal.js';

/** A record's checksum, by which the journal and the `ended` entry refer to it. */
export const checksumIn = (record: string): string => record.slice(-CHECKSUM_LENGTH);

/** A step in the journal: a direction's first letter, or `z` for an undo. */
export const journalLetterOf = (direction?: Direction): string => direction?.[0] ?? 'z';

/**
 * The journal lists the steps since the record, so that saving a move need not rewrite the game.
 */
export function formatJournal(record: string, steps: string): string {
  const body = checksumIn(record) + steps;
  return body + checksumOf(body);
}

/** The game after the journal's steps, or `undefined` when the journal is damaged. */
export function replayJournal(journal: string, record: string, game: Game): Game | undefined {
  const body = journal.slice(0, -CHECKSUM_LENGTH);
  if (!/^\w+$/.test(body) || body + checksumOf(body) !== journal) return undefined;
  // Records are written before journals, so a journal that names another record is outdated.
  if (!body.startsWith(checksumIn(record))) return game;

  for (const letter of body.slice(CHECKSUM_LENGTH)) {
    const direction = DIRECTIONS.find((each) => journalLetterOf(each) === letter);
    game = direction ? move(game, direction) : undo(game);
  }
  return game;
}
