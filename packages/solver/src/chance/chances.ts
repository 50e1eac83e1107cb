import { chanceOfNextMove, upright } from '../board.js';
import type { Ranks } from '../evaluation.js';
import { searchState } from '../search.js';
import { countRisks } from './large-boards.js';
import { estimateRisks } from './small-boards.js';

interface Method {
  /** The risk of each board, from a search `depth` new tiles deep. */
  readonly risksOf: (boards: readonly Ranks[], size: number, depth: number) => number[];
  /** The work after which it goes no deeper: on a safe board, and on one in danger. */
  readonly least: number;
  readonly most: number;
}

const THREE_BY_THREE: Method = { risksOf: estimateRisks, least: 500, most: 1800 };
const FOUR_BY_FOUR: Method = { risksOf: estimateRisks, least: 40, most: 1100 };
const LARGE: Method = { risksOf: countRisks, least: 30_000, most: 30_000 };

/** A board gets the most work once its safest move has this risk. */
const FULL_RISK = 0.2;
/** A depth is given up when it takes this many times the work that was enough. */
const OVERRUN = 20;
/** The horizon of large boards, and more than the work allows on most small ones. */
const MAX_DEPTH = 10;

/**
 * Rounds to thousandths, since a smaller difference is no reason to prefer a move, but never to 0.
 */
const roundChance = (chance: number): number => Math.max(1, Math.round(1000 * chance)) / 1000;

/**
 * The chance of lasting for each of the boards that one position's moves leave. It is 0 only for a
 * board that loses at once, and never more than the chance of outliving the next tile.
 */
export function chancesOf(slid: readonly Ranks[], size: number, effort: number): number[] {
  const { risksOf, least, most } = [THREE_BY_THREE, FOUR_BY_FOUR][size - 3] ?? LARGE;
  const boards = slid.map((board) => upright(board, size).image);
  // The first depth is always finished, so that there is an answer at any effort.
  searchState.workLeft = Infinity;
  let risks = risksOf(boards, size, 1);
  for (let depth = 2, spent = 0; depth <= MAX_DEPTH; depth++) {
    const danger = Math.min(1, Math.min(...risks) / FULL_RISK);
    const enough = effort * (least + danger * (most - least));
    if (spent > enough) break;
    searchState.workLeft = OVERRUN * enough;
    const deeper = risksOf(boards, size, depth);
    if (searchState.workLeft < 0) break;
    spent += OVERRUN * enough - searchState.workLeft;
    risks = deeper;
  }
  return risks.map((risk, index) =>
    Math.min(roundChance(1 - risk), chanceOfNextMove(boards[index], size)),
  );
}
