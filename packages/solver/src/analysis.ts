import type { Direction } from '../../core/src/index.js';
import { DIRECTIONS, NOTHING_MOVED, slideInPlace } from '../../core/src/internal.js';
import { searchAnySize } from './any-size.js';
import { applySymmetry, isSymmetric, losesAtOnce, ranksOf, sizeOf, SYMMETRIES } from './board.js';
import { clearCache } from './cache.js';
import { enoughWork } from './effort.js';
import { Evaluation, type Weights } from './evaluation.js';
import { searchFourByFour } from './four-by-four.js';
import { MAX_PACKED_RANK, searchState, SURVIVAL_BONUS, type Ranks, type Search } from './search.js';
import { searchThreeByThree } from './three-by-three.js';
import { tuningFor, type Tuning } from './tunings.js';

/** A move that changes the board. */
export interface Candidate {
  readonly direction: Direction;
  /** The board that it leaves, before the spawn, in the symmetry that is searched. */
  readonly board: Ranks;
  score: number;
}

/** How a move compares with the best. */
export interface Verdict {
  /** 1 for the best, and 0 for a move that loses at once. */
  readonly rating: number;
  /** What it gives away, in tile value. Unlike the rating, this is small when little is left to lose. */
  readonly cost: number;
}

/** A score this near to a loss is one, give or take rounding. */
const DOOMED = SURVIVAL_BONUS / 1000;

/** The rating of a move that loses, but not at once. */
const LOWEST_RATING = 0.001;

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
  readonly #size: number;
  readonly #largestTile: number;
  readonly #effort: number;
  /** What losing costs, and the score of a board that has no move. */
  readonly #stake: number;
  readonly #lossScore: number;
  readonly #tuning: Tuning;
  readonly #evaluation: Evaluation;
  readonly #search: Search;
  /** The depth at which the candidates were scored. */
  #depth = 0;

  /** Only the tuner and the tests pass a `tuning`. */
  constructor(cells: readonly number[], effort: number, tuning?: Tuning) {
    const size = sizeOf(cells);
    const board = ranksOf(cells);
    const topRank = Math.max(...board);
    this.#size = size;
    this.#largestTile = Math.max(...cells);
    this.#effort = effort;
    this.#tuning = tuning ?? tuningFor(cells);
    this.#evaluation = evaluationOf(this.#tuning);
    this.#search = searchFor(size, topRank);

    const { symmetry, score } = this.#bestSymmetry(board);
    this.#stake = this.#tuning.loss * this.#evaluation.worths[topRank];
    this.#lossScore = score - this.#stake;
    DIRECTIONS.forEach((direction, code) => {
      const slid = [...cells];
      if (slideInPlace(slid, size, code) === NOTHING_MOVED) return;
      const board = applySymmetry(ranksOf(slid), size, symmetry);
      this.candidates.push({ direction, board, score: 0 });
    });
    if (this.candidates.length > 1) {
      this.#deepen(effort * enoughWork(board, size, this.#tuning.budget));
    }
  }

  get best(): Candidate | undefined {
    return this.candidates.length ? highest(this.candidates) : undefined;
  }

  /** Compares one of the candidates with the best. */
  judge(move: Candidate): Verdict {
    const best = highest(this.candidates);
    if (move === best || isSymmetric(move.board, best.board, this.#size)) {
      return { rating: 1, cost: 0 };
    }
    const isLost = losesAtOnce(move.board, this.#size);
    if (isLost && losesAtOnce(best.board, this.#size)) return { rating: 1, cost: 0 };

    const score = isLost ? this.#lossScore : this.#scoreInOwnCorner(move);
    const shortfall = Math.max(0, best.score - score);
    const rating = shortfall ? 1 - shortfall / (best.score - this.#lossScore) : 1;
    return {
      rating: isLost ? 0 : Math.max(rating, LOWEST_RATING),
      cost: (shortfall / this.#stake) * this.#largestTile,
    };
  }

  /**
   * A move may take the tiles to another corner, where they do as well. So that it is not blamed
   * for that, this also searches it in its own best symmetry.
   */
  #scoreInOwnCorner(move: Candidate): number {
    const { symmetry } = this.#bestSymmetry(move.board);
    if (symmetry === 0) return move.score;
    this.#startSearch(this.#effort * this.#tuning.budget.most);
    const board = applySymmetry(move.board, this.#size, symmetry);
    const score = this.#search(board, this.#depth, this.#evaluation);
    return searchState.workLeft < 0 ? move.score : Math.max(score, move.score);
  }

  /** The evaluation favours one corner, so a board is searched in the symmetry that scores best. */
  #bestSymmetry(board: Ranks): { symmetry: number; score: number } {
    const scoreOf = (symmetry: number): number =>
      this.#evaluation.score(applySymmetry(board, this.#size, symmetry), this.#size);
    return highest(SYMMETRIES.map((symmetry) => ({ symmetry, score: scoreOf(symmetry) })));
  }

  #startSearch(work: number): void {
    searchState.workLeft = work;
    searchState.lossScore = this.#lossScore;
    searchState.pruningMargin = this.#tuning.pruningMargin;
    // Nothing is kept from an earlier search, so that the answer depends on the board alone.
    clearCache();
  }

  /** Scores the candidates at the greatest depth that the work allows. */
  #deepen(enough: number): void {
    const { depthStep, maxDepth, most } = this.#tuning.budget;
    for (let depth = 1, spent = 0; depth <= maxDepth && spent <= enough; depth += depthStep) {
      // The first depth is always finished, so that there is an answer at any effort.
      const allowed = depth > 1 ? this.#effort * most - spent : most;
      this.#startSearch(allowed);
      const scores = this.candidates.map(({ board }) =>
        this.#search(board, depth, this.#evaluation),
      );
      if (searchState.workLeft < 0) return;
      // When every move loses in the end, the search before this one knows which lasts longest.
      if (depth > 1 && Math.max(...scores) < this.#lossScore + DOOMED) return;

      spent += allowed - searchState.workLeft;
      this.#depth = depth;
      this.candidates.forEach((move, index) => (move.score = scores[index]));
    }
  }
}
