// What a puzzle asks, and what it says of a try.

import { nameOf, type ShownFaces } from '../../shared/text/faces.js';
import type { Localizer, Values } from '../../shared/text/localizer.js';
import type { PuzzleKey } from './messages.js';
import type { Step } from './step.js';
import type { Task } from './task.js';

export type Phrase = readonly [key: PuzzleKey, values?: Values];

interface Texts {
  readonly localizer: Localizer<PuzzleKey>;
  readonly faces: ShownFaces;
}

export function questionOf({ search, make, moves }: Task, texts: Texts): Phrase {
  if (!search) return ['puzzleFind'];
  if (!make) return [moves === 1 ? 'puzzleLastOne' : 'puzzleLast', { moves }];
  return [moves === 1 ? 'puzzleMakeNow' : 'puzzleMake', { moves, tile: nameOf(make, texts) }];
}

/** The first phrase is the headline. There is none before the first move. */
export function verdictOn(task: Task, step: Step, isShown: boolean, texts: Texts): Phrase[] {
  const { localizer } = texts;
  const { outcome, played, reason, answers, movesLeft } = step;
  if (isShown) {
    return [
      outcome ? ['puzzleShown'] : ['puzzleSolution', { direction: localizer.text(answers[0]) }],
    ];
  }
  if (!played) return [];
  if (!outcome) return [['puzzleRight'], ['movesLeft', { count: movesLeft }]];
  if (!reason) return [['puzzleSolved']];
  const values = { direction: localizer.text(played), tile: nameOf(task.make ?? 0, texts) };
  // A habit's sentence does not name the move, so the headline has to.
  const headline = task.search || reason === 'puzzleWrong' ? 'puzzleFailed' : 'puzzleWrong';
  return [
    [headline, values],
    [reason, values],
  ];
}

/** Tells screen readers where the new tile appeared. */
export function newTileIn({ cells, dealt }: Step, texts: Texts): Phrase[] {
  if (dealt === undefined) return [];
  const size = Math.sqrt(cells.length);
  const [row, column] = [Math.floor(dealt / size) + 1, (dealt % size) + 1];
  return [['spawned', { tile: nameOf(cells[dealt], texts), row, column }]];
}
