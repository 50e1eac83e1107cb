import { isFault } from '../../../../solver/src/grade.js';
import type { Grade, Review, ReviewedMove } from '../../../../solver/src/index.js';
import type { Lesson } from '../../shared/habits/lesson.js';

/** Every inaccuracy, mistake and blunder of a review that left out the first `from` moves. */
export const blamedIn = ({ moves }: Review, from: number): number[] =>
  moves.flatMap(({ grade }, index) => (isFault(grade) ? [from + index] : []));

const inOrder = (...moves: number[]): number[] => [...new Set(moves)].sort((a, b) => a - b);

/** A game's review. A move is identified by the number of moves that were played before it. */
export class Report {
  readonly review: Review;
  /** How many of the game's first moves were left out. */
  readonly from: number;
  readonly lesson: Lesson;
  /** The few moves to look at first: the lesson's, or else the costliest mistakes. */
  readonly examples: readonly number[];
  /** The examples, and every inaccuracy, mistake and blunder, in order. */
  readonly listed: readonly number[];
  /** The examples, and every mistake and blunder, in order. If there are none, every inaccuracy. */
  readonly mistakes: readonly number[];
  /** Every move that has a mark on the chart. */
  readonly marked: readonly number[];

  constructor(review: Review, from: number, lesson: Lesson) {
    this.review = review;
    this.from = from;
    this.lesson = lesson;
    const blamed = blamedIn(review, from);
    const mistakes = this.graded('mistake', 'blunder');
    const costliest = review.moments.length ? review.moments.map((index) => from + index) : blamed;
    this.examples = lesson.examples.length ? lesson.examples : costliest.slice(0, 3);
    this.listed = inOrder(...this.examples, ...blamed);
    this.mistakes = inOrder(...this.examples, ...(mistakes.length ? mistakes : blamed));
    this.marked = inOrder(...lesson.faults.keys());
  }

  at(move: number): ReviewedMove | undefined {
    return this.review.moves[move - this.from];
  }

  graded(...grades: Grade[]): number[] {
    return this.review.moves.flatMap(({ grade }, index) =>
      grades.includes(grade) ? [this.from + index] : [],
    );
  }

  mistakeAfter(move: number): number | undefined {
    return this.mistakes.find((mistake) => mistake > move);
  }

  mistakeBefore(move: number): number | undefined {
    return this.mistakes.findLast((mistake) => mistake < move);
  }
}
