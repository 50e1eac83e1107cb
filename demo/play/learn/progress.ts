// Which puzzles have been solved. Each has a key of its own, so tabs and backups only add to it.

import { read, write } from '../../page/storage.js';
import { LESSONS, type Lesson } from './lessons.js';

/** A lesson's puzzles are counted from 1. */
const keyOf = ({ id }: Lesson, puzzle: number): string => `solved:${id}:${puzzle}`;

const KEYS = LESSONS.flatMap((lesson) => lesson.puzzles.map((_, at) => keyOf(lesson, at + 1)));

export const isSolved = (lesson: Lesson, puzzle: number): boolean =>
  Boolean(read(keyOf(lesson, puzzle)));

export const noteSolved = (lesson: Lesson, puzzle: number): void =>
  write(keyOf(lesson, puzzle), 'yes');

export const countSolved = (lesson: Lesson): number =>
  lesson.puzzles.filter((_, at) => isSolved(lesson, at + 1)).length;

export const isDone = (lesson: Lesson): boolean => countSolved(lesson) === lesson.puzzles.length;

/** The solved puzzles, as entries for a backup's `settings`. */
export const storedProgress = (): Record<string, string> =>
  Object.fromEntries(KEYS.filter(read).map((key) => [key, 'yes']));

/** Returns whether the backup had any. */
export function adoptProgress(imported: Readonly<Record<string, string>>): boolean {
  const solved = KEYS.filter((key) => imported[key]);
  for (const key of solved) write(key, 'yes');
  return solved.length > 0;
}
