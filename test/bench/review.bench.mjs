// Whether the review is true, by judges that share no code with it, and what it costs. Fails when a
// check is missed. It first solves 3x3 and trains a 4x4 player, which takes some minutes.
//   REVIEW_GAMES  games for each player (default 10, and three times as many on 3x3)
//   REVIEW_SIZES  which of the sizes 3, 4, 5 and 7 to play, with commas (default all)
import { createGame, hasWon } from '../../dist/lib/core/src/index.js';
import { judgeMoves } from '../../dist/lib/element/src/shared/habits/judge-moves.js';
import { horizonOf, rateMoves, reviewGame } from '../../dist/lib/solver/src/index.js';
import { learnToPlay } from '../solver/learnt-play.mjs';
import { perfectJudge } from '../solver/perfect-play.mjs';
import { PLAYERS, playOn } from '../solver/players.mjs';
import {
  deepenedAnalysis,
  DIRECTIONS,
  findsPlantedBlunder,
  isBetterBy,
  isBlamed,
  mean,
  playerOf,
  throwsAway,
  withBoards,
} from '../solver/trials.mjs';
import { cpuMicroseconds } from './figures.mjs';

const GAMES = Number(process.env.REVIEW_GAMES ?? 10);
if (!Number.isInteger(GAMES) || GAMES < 1) {
  throw new RangeError(
    `REVIEW_GAMES must be a whole number from 1, not "${process.env.REVIEW_GAMES}"`,
  );
}

/** Enough to make 2048. Good players would go on for thousands more. */
const MOST_MOVES = 1100;
const LEARNING_MOVES = 20e6;
const PLAY_OUTS = 200;
const HINTS = 100;
/** As far as the analysis goes, and the review for a narrow mistake. */
const DEEPEST = 200;

/**
 * @param {string} figure
 * @param {boolean} isMet
 */
function check(figure, isMet) {
  console.log(`  ${isMet ? 'ok    ' : 'MISSED'} ${figure}`);
  if (!isMet) process.exitCode = 1;
}

/** Prints how many of the items pass, and checks that share if there is a limit. */
function share(name, items, passes, { least, most } = {}) {
  const count = items.filter(passes).length;
  const percent = (100 * count) / items.length;
  const figure = `${name}: ${count} of ${items.length}, ${percent.toFixed(2)}%`;
  if ((least ?? most) === undefined) console.log(`         ${figure}`);
  else check(figure, percent >= (least ?? 0) && percent <= (most ?? 100));
}

/** Plays and reviews a game. The two times are in CPU microseconds. */
function playAndReview(size, seed, player) {
  let game, review;
  const playing = cpuMicroseconds(() => {
    game = playOn(createGame({ size, seed }), player, MOST_MOVES);
  });
  const reviewing = cpuMicroseconds(() => (review = reviewGame(game)));
  return { game, accuracy: review.accuracy, moves: withBoards(game, review), playing, reviewing };
}

/** Unlike the judges, this shares the review's code: it shows only that an answer is steady. */
function checkDeeperSearch(moves) {
  const deeply = ({ cells, played }) =>
    rateMoves({ cells }, { effort: DEEPEST }).find((one) => one.direction === played);
  const isBlamedDeeply = (move) => isBlamed(deeply(move));
  const blamed = moves.filter(isBlamed);
  share(`blames that hold at effort ${DEEPEST}`, blamed, isBlamedDeeply, { least: 95 });
  const isNear = (move) => Math.abs(deeply(move).chance - move.chance) <= 0.03;
  share('blames whose chance is within 3 points of it', blamed, isNear);
  const hints = blamed.map(({ cells }) => ({ cells, played: judgeMoves({ cells })[0].direction }));
  share('hints on those boards that it blames', hints, isBlamedDeeply, { most: 1 });
}

/** The boards are spread evenly through each player's games. */
function checkHints(results) {
  const hints = results.flatMap(({ moves }) =>
    Array.from({ length: HINTS }, (_, index) => {
      const board = moves[Math.floor((index * moves.length) / HINTS)];
      const [hint] = judgeMoves(board);
      const analysis = deepenedAnalysis(board);
      const place = analysis.findIndex(({ direction }) => direction === hint.direction);
      return { place, grade: analysis[place].grade };
    }),
  );
  share('hints that the deepened analysis does not put first', hints, ({ place }) => place > 0, {
    most: 1,
  });
  share('hints that it blames', hints, isBlamed);
}

/** The players take turns, so that a busy moment on the machine slows them all. */
function reviewPlayers(size, count, players) {
  // Otherwise the first review would pay for building the tables and compiling the search.
  playAndReview(size, 'warm', PLAYERS.random);
  const rounds = Array.from({ length: count }, (_, index) =>
    Object.values(players).map((player) => playAndReview(size, `judged-${index}`, player)),
  );
  const results = Object.keys(players).map((name, index) => {
    const games = rounds.map((round) => round[index]);
    const moves = games.flatMap((game) => game.moves);
    const perMove = (field) => (mean(games.map((game) => game[field])) * count) / moves.length;
    const accuracy = mean(games.map((game) => game.accuracy));
    return {
      name,
      games,
      moves,
      accuracy,
      playing: perMove('playing'),
      reviewing: perMove('reviewing'),
    };
  });
  const solver = results.find(({ name }) => name === 'solver');
  for (const { name, games, accuracy, moves, reviewing } of results) {
    const singles = games.map((game) => game.accuracy);
    console.log(
      `  ${name.padEnd(28)} accuracy ${accuracy.toFixed(1)}` +
        ` (${Math.min(...singles)} to ${Math.max(...singles)}), ${moves.filter(isBlamed).length} of` +
        ` ${moves.length} moves blamed, ${(reviewing / solver.playing).toFixed(2)} times the solver's CPU time`,
    );
  }
  check(
    "a review costs at most 3 times the solver's play",
    results.every(({ reviewing }) => reviewing <= 3 * solver.playing),
  );
  const ranked = results.filter(({ name }) => name in PLAYERS);
  check(
    'mean accuracy ranks the players',
    ranked.slice(1).every(({ accuracy }, index) => accuracy > ranked[index].accuracy),
  );
  checkDeeperSearch(results.flatMap(({ moves }) => moves));
  checkHints(results);
  return {
    fallible: ranked.filter((result) => result !== solver).flatMap(({ moves }) => moves),
    solver,
    strong: results.find((result) => !ranked.includes(result)),
  };
}

function checkStrongPlayer({ name, accuracy, moves }) {
  check(`the ${name} player's accuracy: ${accuracy.toFixed(1)}`, accuracy >= 93);
  share('its moves that are blamed', moves, isBlamed, { most: 0.3 });
}

function checkBlames(name, judge, moves) {
  const isReal = (move) => isBetterBy(judge, move);
  share(`blamed moves whose better move is better by ${name}`, moves.filter(isBlamed), isReal, {
    least: 85,
  });
}

function checkCostlyMoves(name, moves, limit) {
  share(`moves that throw away a quarter by ${name}, and are blamed`, moves, isBlamed, limit);
}

/** They are spread from a fifth to four fifths of the way through the games. */
function checkPlantedBlunders(size, moves, isBlunder) {
  const results = Array.from({ length: 2 * GAMES }, (_, index) => {
    const from = Math.round(moves * (0.2 + (0.3 * index) / GAMES));
    return findsPlantedBlunder({ size, seed: `planted-${index}`, from, moves }, isBlunder);
  }).filter((result) => result !== undefined);
  share('such moves, planted in good games, among the moments', results, Boolean, { least: 85 });
}

/** Prints how often a player lasted after moves that were given each chance. */
function compareChances(name, moves, lasts) {
  const bands = [0, 1, 2, 3, 4]
    .map((fifth) => moves.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === fifth))
    .filter((band) => band.length)
    .map((band) => {
      const sample = Array.from(
        { length: 300 },
        (_, at) => band[Math.floor((at * band.length) / 300)],
      );
      const percents = [sample.map(({ chance }) => chance), sample.map(lasts)].map(
        (values) => `${Math.round(100 * mean(values))}%`,
      );
      return percents.join(' and ');
    });
  console.log(`         the chance given, and how often ${name} lasted: ${bands.join(', ')}`);
}

function threeByThree() {
  const judge = perfectJudge();
  const perfect = playerOf(judge);
  // Known from the exact solution of the game: down is best, with 4,462.058 points to come.
  const known = judge([2, 0, 128, 0, 16, 16, 4, 16, 32])[2];
  check(
    `the judge's value for a known board: ${known.toFixed(2)}`,
    Math.abs(known - 4462.058) < 0.05,
  );

  const { fallible, solver, strong } = reviewPlayers(3, 3 * GAMES, { ...PLAYERS, perfect });
  const isCostly = (move) => throwsAway(judge, move);
  checkStrongPlayer(strong);
  checkBlames('exact values', judge, fallible);
  checkCostlyMoves('exact values', fallible.filter(isCostly), { least: 85 });
  checkPlantedBlunders(3, 200, isCostly);
  const choices = [({ played }) => played, (move) => rateMoves(move)[0].direction];
  const [searched, rated] = choices.map((choose) => {
    const lost = solver.moves.map((move) => {
      const points = judge(move.cells);
      return Math.max(...points) - points[DIRECTIONS.indexOf(choose(move))];
    });
    return mean(lost).toFixed(2);
  });
  console.log(
    `         points lost a move: ${searched} by bestMove, ${rated} by the first of rateMoves`,
  );
  compareChances('perfect play', fallible, ({ cells, played }, deal) => {
    const game = createGame({ start: cells.join(' '), seed: `${deal}` });
    const player = (position) => (position.moves ? perfect(position) : played);
    return playOn(game, player, horizonOf(3) + 1).moves > horizonOf(3);
  });
}

function fourByFour() {
  const { judge, playOut } = learnToPlay(LEARNING_MOVES);
  const byPlayOuts = (cells) =>
    judge(0)(cells).map((points, direction) => {
      const score = () => playOut(cells, direction, horizonOf(4)).score;
      return points < 0 ? points : mean(Array.from({ length: PLAY_OUTS }, score));
    });
  // A shallow search first passes over the many moves that are clearly harmless.
  const looksCostly = (move) => throwsAway(judge(1), move, 0.1) && throwsAway(judge(2), move);
  const isCostly = (move) => throwsAway(byPlayOuts, move);

  const learnt = playerOf(judge(0));
  const { fallible, strong } = reviewPlayers(4, GAMES, { ...PLAYERS, learnt });
  share('games that the learnt player won', strong.games, ({ game }) => hasWon(game));
  checkStrongPlayer(strong);
  checkBlames('the learnt search', judge(2), fallible);
  checkBlames('play-outs', byPlayOuts, fallible);
  const suspects = fallible.filter(looksCostly);
  checkCostlyMoves('the learnt search', suspects);
  checkCostlyMoves('play-outs too', suspects.filter(isCostly));
  checkPlantedBlunders(4, 600, (move) => looksCostly(move) && isCostly(move));
  compareChances(
    'the learnt player',
    fallible,
    ({ cells, played }) => playOut(cells, DIRECTIONS.indexOf(played), horizonOf(4)).lasted,
  );
  const lastings = (cells, direction) =>
    Array.from({ length: 5 * PLAY_OUTS }, () =>
      playOut(cells, DIRECTIONS.indexOf(direction), horizonOf(4)),
    ).filter(({ lasted }) => lasted).length;
  share(
    "the learnt player's blamed moves, where it lasts more often after the better move",
    strong.moves.filter(isBlamed),
    ({ cells, played, best }) => lastings(cells, best) > lastings(cells, played),
  );
}

/** Any player who mostly follows the solver is in no danger here for thousands of moves. */
function fiveByFive() {
  const { random, 'fixed corner order': corner, solver } = PLAYERS;
  reviewPlayers(5, Math.ceil(GAMES / 2), { random, 'fixed corner order': corner, solver });
}

function sevenBySeven() {
  const game = playOn(createGame({ size: 7, seed: 'review' }), PLAYERS.random, 300);
  share('random moves that are blamed', reviewGame(game).moves, isBlamed, { most: 0 });
}

const TRIALS = { 3: threeByThree, 4: fourByFour, 5: fiveByFive, 7: sevenBySeven };
const sizes = process.env.REVIEW_SIZES?.split(',').map(Number) ?? Object.keys(TRIALS);
if (!sizes.every((size) => size in TRIALS)) {
  throw new RangeError(`REVIEW_SIZES must be among 3,4,5,7, not "${process.env.REVIEW_SIZES}"`);
}
for (const size of sizes) {
  console.log(`${size}x${size}`);
  TRIALS[size]();
}
