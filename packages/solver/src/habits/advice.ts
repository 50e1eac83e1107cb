import { isOver, move, movesOf, undo, type Game } from '../../../core/src/index.js';
import { invalidValue } from '../../../core/src/internal.js';
import type { Habit } from './habits.js';
import { verdictsOf } from './slips.js';

export interface Tally {
  /** On how many of the `outOf` moves the habit was kept. */
  kept: number;
  /** On how many moves it could have been broken. */
  outOf: number;
}

export interface SlipInGame {
  /** An index into the games. */
  game: number;
  /** An index into that game's moves, which is how many were played before it. */
  move: number;
  /** The tiles to highlight, as indices into the board before the move. */
  cells: number[];
}

export interface Advice extends Tally {
  habit: Habit;
  /** The tally of each game, in the order given. */
  games: Tally[];
  /** The later half of the games against the earlier. Absent when there is too little to tell. */
  trend?: 'better' | 'same' | 'worse';
  /** Every move that broke the habit, in order. */
  slips: SlipInGame[];
  /** Up to three of the slips, the clearest first. */
  examples: SlipInGame[];
}

interface Lesson {
  readonly habit: Habit;
  /**
   * The share of slips that needs no advice, since good players also break every habit at times.
   */
  readonly tolerance: number;
  /** Until a game is lost, fewer slips than this say nothing: an opening can have a run of them. */
  readonly leastSlips?: number;
  /** Whether the player needs the habit, where slips alone cannot tell. */
  readonly fits?: (games: readonly Game[]) => boolean;
}

/** In the order to learn them. Keeping a corner harms a player who still boxes small tiles in. */
const LESSONS: readonly Lesson[] = [
  { habit: 'boxed-in', tolerance: 0.25, leastSlips: 20, fits: (games) => games.some(isTight) },
  { habit: 'last-cell', tolerance: 0.03 },
  { habit: 'corner', tolerance: 0.05, leastSlips: 10, fits: (games) => games.some(needsCorner) },
  { habit: 'spare-move', tolerance: 0.12, leastSlips: 3, fits: (games) => games.some(suitsCorner) },
  { habit: 'room', tolerance: 0.15, fits: losesEarly },
];

/** How many standard errors it takes before a difference is not put down to chance. */
const SURE = 2;
const LEAST_SLIPS = 2;
const LONG_OPENING = 1000;
const LEAST_FOR_TREND = 10;
const MOST_EXAMPLES = 3;
const MOVES_BETWEEN_EXAMPLES = 10;

/**
 * The mean score of a player who plans ahead, by board size. On larger boards, they seldom lose.
 */
const GOOD_SCORES: Record<number, number> = { 3: 1500, 4: 20_000 };
/** The mean of this many lost games is trusted. With fewer, it must be lower in proportion. */
const TELLING_LOSSES = 3;

/** A move on which a habit could have been broken. */
interface Occasion extends SlipInGame {
  excess: number;
  /**
   * Whether the move also broke a more pressing habit, which makes it a poor example of this one.
   */
  isOvershadowed: boolean;
}

function occasionsIn(games: readonly Game[]): Map<Habit, Occasion[]> {
  const occasions = new Map(LESSONS.map(({ habit }) => [habit, [] as Occasion[]]));
  for (const [game, played] of games.entries()) {
    if (!played) throw invalidValue('game', 'made by createGame or parseRecord', played);
    const directions = movesOf(played);
    let position = undo(played, played.moves);
    for (const direction of directions) {
      let isOvershadowed = false;
      for (const { habit, cells, excess } of verdictsOf(position.cells, direction)) {
        occasions.get(habit)?.push({ game, move: position.moves, cells, excess, isOvershadowed });
        isOvershadowed ||= excess > 0;
      }
      position = move(position, direction);
    }
  }
  return occasions;
}

const isSlip = ({ excess }: Occasion): boolean => excess > 0;

const slipOf = ({ game, move, cells }: Occasion): SlipInGame => ({ game, move, cells });

const sumOf = (tallies: Tally[]): Tally => ({
  kept: tallies.reduce((sum, { kept }) => sum + kept, 0),
  outOf: tallies.reduce((sum, { outOf }) => sum + outOf, 0),
});

function exceeds({ kept, outOf }: Tally, tolerance: number, leastSlips: number): boolean {
  const slips = outOf - kept;
  const error = Math.sqrt(outOf * tolerance * (1 - tolerance));
  return slips >= leastSlips && slips > outOf * tolerance + SURE * error;
}

/** A larger board than 4x4 is so forgiving that the best players open as untidily as beginners. */
const isTight = (game: Game): boolean => game.setup.size <= 4 || isOver(game);

/** Above 5x5, keeping a corner lowers the score of a player who does not also make room. */
const suitsCorner = (game: Game): boolean => game.setup.size <= 5;

const needsCorner = (game: Game): boolean =>
  suitsCorner(game) && (isTight(game) || game.moves >= LONG_OPENING);

/**
 * Whether the player loses at low scores. Slips alone cannot tell who needs to make room, since the
 * best players put off merges as often as beginners.
 */
function losesEarly(games: readonly Game[]): boolean {
  const lost = games.filter((game) => !game.setup.start && isOver(game));
  const shares = lost.map(({ score, setup }) => score / (GOOD_SCORES[setup.size] ?? Infinity));
  const limit = Math.min(1, lost.length / TELLING_LOSSES);
  return shares.reduce((sum, share) => sum + share, 0) < limit * lost.length;
}

function trendOf(games: Tally[]): Pick<Advice, 'trend'> {
  const telling = games.filter(({ outOf }) => outOf);
  const half = telling.length >> 1;
  const [earlier, later] = [telling.slice(0, half), telling.slice(half)].map(sumOf);
  if (Math.min(earlier.outOf, later.outOf) < LEAST_FOR_TREND) return {};
  const all = sumOf(telling);
  const share = all.kept / all.outOf;
  const error = Math.sqrt(share * (1 - share) * (1 / earlier.outOf + 1 / later.outOf));
  const gain = later.kept / later.outOf - earlier.kept / earlier.outOf;
  if (Math.abs(gain) <= SURE * error) return { trend: 'same' };
  return { trend: gain > 0 ? 'better' : 'worse' };
}

/** The worst slips that are well apart. Of equals the latest goes first, since more was at stake. */
function examplesOf(slips: Occasion[]): Occasion[] {
  const examples: Occasion[] = [];
  const clear = slips.filter(({ isOvershadowed }) => !isOvershadowed);
  for (const slip of [...(clear.length ? clear : slips)]
    .reverse()
    .sort((a, b) => b.excess - a.excess)) {
    const isApart = examples.every(
      ({ game, move }) =>
        game !== slip.game || Math.abs(move - slip.move) >= MOVES_BETWEEN_EXAMPLES,
    );
    if (isApart && examples.push(slip) === MOST_EXAMPLES) break;
  }
  return examples;
}

function adviceOn(habit: Habit, occasions: Occasion[], games: readonly Game[]): Advice {
  const tallies = games.map(() => ({ kept: 0, outOf: 0 }));
  for (const occasion of occasions) {
    tallies[occasion.game].outOf++;
    if (!isSlip(occasion)) tallies[occasion.game].kept++;
  }
  const slips = occasions.filter(isSlip);
  return {
    habit,
    ...sumOf(tallies),
    games: tallies,
    ...trendOf(tallies),
    slips: slips.map(slipOf),
    examples: examplesOf(slips).map(slipOf),
  };
}

/** Every habit in the order of advice, whether or not it needs work. */
export function habitsIn(games: readonly Game[]): { advice: Advice; needsWork: boolean }[] {
  const occasionsOf = occasionsIn(games);
  const hasLost = games.some(isOver);
  return LESSONS.map(({ habit, tolerance, leastSlips = LEAST_SLIPS, fits }) => {
    const advice = adviceOn(habit, occasionsOf.get(habit) ?? [], games);
    const isOften = exceeds(advice, tolerance, hasLost ? LEAST_SLIPS : leastSlips);
    return { advice, needsWork: isOften && fits?.(games) !== false };
  });
}

/**
 * The habits that the player of these games should work on, the most useful first. It may be empty.
 * Give the games oldest first.
 */
export function adviceFor(games: readonly Game[]): Advice[] {
  if (!Array.isArray(games)) throw invalidValue('games', 'an array of games', games);
  return habitsIn(games).flatMap(({ advice, needsWork }) => (needsWork ? advice : []));
}
