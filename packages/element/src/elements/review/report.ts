import type { Grade, Review, ReviewedMove } from '../../../../solver/src/index.js';

/** Whether a move lost enough to be explained and tried again. */
export const isBlamed = (grade: Grade): boolean => grade !== 'best' && grade !== 'good';

/** A review, read by the count of moves that were played before the one in question. */
export class Report {
  readonly review: Review;
  /** How many of the game's first moves were left out. */
  readonly from: number;
  /** Every inaccuracy, mistake and blunder, in order. */
  readonly blamed: readonly number[];
  /** Every mistake and blunder, in order. In a game with none, every inaccuracy. */
  readonly mistakes: readonly number[];

  constructor(review: Review, from: number) {
    this.review = review;
    this.from = from;
    this.blamed = this.graded('inaccuracy', 'mistake', 'blunder');
    const mistakes = this.graded('mistake', 'blunder');
    this.mistakes = mistakes.length ? mistakes : this.blamed;
  }

  /** Where to begin: at the first of the costliest mistakes. */
  get opening(): number | undefined {
    const [first] = this.review.moments;
    return first === undefined ? this.mistakes[0] : this.from + first;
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
