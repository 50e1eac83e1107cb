import type { Direction } from '../../core/src/index.js';
import { DIRECTIONS, NOTHING_MOVED, slideInPlace } from '../../core/src/internal.js';
import { searchAnySize } from './any-size.js';
import { applySymmetry, ranksOf, sizeOf, SYMMETRIES } from './board.js';
import { clearCache } from './cache.js';
import { enoughWork } from './effort.js';
import { Evaluation, type Weights, type Ranks } from './evaluation.js';
import { searchFourByFour } from './four-by-four.js';
import { MAX_PACKED_RANK, searchState, SURVIVAL_BONUS, type Search } from './search.js';
import { searchThreeByThree } from './three-by-three.js';
import { tuningFor, type Tuning } from './tunings.js';

/** A move that changes the board. */
export interface Candidate {
  readonly direction: Direction;
  /** The board that it leaves, before the spawn, in the symmetry that is searched. */
  readonly board: Ranks;
  score: number;
}

/** A score this close to that of a loss counts as a loss, which allows for rounding. */
const DOOMED = SURVIVAL_BONUS / 1000;

const evaluations = new WeakMap<Weights, Evaluation>();

function evaluationOf({ weights }: Tuning): Evaluation {
  const evaluation = evaluations.get(weights) ?? new Evaluation(weights);
  evaluations.set(weights, evaluation);
  return evaluation;
}

function searchFor(size: number, topRank: number): Search {
  if (size > 4 || topRank >= MAX_PACKED_RANK) return searchAnySize;
  return size === 3 ? searchThreeByThree : searchFourByFour;
}

/** The first of those with the highest score. */
function highest<Item extends { score: number }>(items: readonly Item[]): Item {
  return items.reduce((best, item) => (item.score > best.score ? item : best));
}

/** The moves of one board, scored as deeply as the effort allows. */
export class Analysis {
  /** In the order of `DIRECTIONS`. A lone move needs no search, and has no score. */
  readonly candidates: Candidate[] = [];
  private readonly size: number;
  private readonly effort: number;
  /** The score of a board that has no move. */
  private readonly lossScore: number;
  private readonly tuning: Tuning;
  private readonly evaluation: Evaluation;
  private readonly search: Search;

  /** Only the tuner and the tests pass a `tuning`. */
  constructor(cells: readonly number[], effort: number, tuning?: Tuning) {
    const size = sizeOf(cells);
    const board = ranksOf(cells);
    const topRank = Math.max(...board);
    this.size = size;
    this.effort = effort;
    this.tuning = tuning ?? tuningFor(cells);
    this.evaluation = evaluationOf(this.tuning);
    this.search = searchFor(size, topRank);

    const { symmetry, score } = this.bestSymmetry(board);
    this.lossScore = score - this.tuning.loss * this.evaluation.worths[topRank];
    DIRECTIONS.forEach((direction, code) => {
      const slid = [...cells];
      if (slideInPlace(slid, size, code) === NOTHING_MOVED) return;
      const board = applySymmetry(ranksOf(slid), size, symmetry);
      this.candidates.push({ direction, board, score: 0 });
    });
    if (this.candidates.length > 1) {
      this.deepen(effort * enoughWork(board, size, this.tuning.budget));
    }
  }

  get best(): Candidate | undefined {
    return this.candidates.length ? highest(this.candidates) : undefined;
  }

  /** The evaluation favours one corner, so a board is searched in the symmetry that scores best. */
  private bestSymmetry(board: Ranks): { symmetry: number; score: number } {
    const scoreOf = (symmetry: number): number =>
      this.evaluation.score(applySymmetry(board, this.size, symmetry), this.size);
    return highest(SYMMETRIES.map((symmetry) => ({ symmetry, score: scoreOf(symmetry) })));
  }

  private startSearch(work: number): void {
    searchState.workLeft = work;
    searchState.lossScore = this.lossScore;
    searchState.pruningMargin = this.tuning.pruningMargin;
    // Nothing is kept from an earlier search, so that the answer depends on the board alone.
    clearCache();
  }

  /** Scores the candidates at the greatest depth that the work allows. */
  private deepen(enough: number): void {
    const { depthStep, maxDepth, most } = this.tuning.budget;
    for (let depth = 1, spent = 0; depth <= maxDepth && spent <= enough; depth += depthStep) {
      // The first depth is always finished, so that there is an answer at any effort.
      const allowed = depth > 1 ? this.effort * most - spent : most;
      this.startSearch(allowed);
      const scores = this.candidates.map(({ board }) => this.search(board, depth, this.evaluation));
      if (searchState.workLeft < 0) return;
      // When every move loses in the end, the search before this one knows which lasts longest.
      if (depth > 1 && Math.max(...scores) < this.lossScore + DOOMED) return;

      spent += allowed - searchState.workLeft;
      this.candidates.forEach((move, index) => (move.score = scores[index]));
    }
  }
}
