// Whether the coach's advice works. Each student plays five games, adopts the first new advice, and
// repeats. Every step that it took is then measured on other seeds. Fails when a check is missed.
//   COACH_GAMES  games for each measurement on 4x4 (default 100; twice that on 3x3, an eighth above)
//   COACH_SIZES  which of the sizes 3 to 6 to play, with commas (default 3, 4 and 5)
//   COACH_SEED   any text, for other games
import { createGame, hasWon, move, undo } from '../../dist/lib/core/src/index.js';
import { draw, hash } from '../../dist/lib/core/src/random.js';
import { adviceFor, bestMove, soundMoves } from '../../dist/lib/solver/src/index.js';
import { playOn } from '../solver/players.mjs';
import { mean } from '../solver/trials.mjs';
import { STUDENTS } from './coach-students.mjs';
import { cpuMicroseconds } from './figures.mjs';

const GAMES = Number(process.env.COACH_GAMES ?? 100);
if (!Number.isInteger(GAMES) || GAMES < 80) {
  throw new RangeError(
    `COACH_GAMES must be a whole number from 80, not "${process.env.COACH_GAMES}"`,
  );
}
const SEED = process.env.COACH_SEED ?? 'coach';
const ROUNDS = 6;
const GAMES_A_ROUND = 5;

const named = (...names) => STUDENTS.filter(({ name }) => names.includes(name));

/** A course is one student's rounds, on seeds of its own. */
const CLASSES = {
  3: {
    students: STUDENTS.filter(({ name }) => name !== 'self-taught'),
    courses: 2,
    games: 2 * GAMES,
  },
  4: { students: STUDENTS, courses: 2, games: GAMES },
  5: { students: named('random', 'two keys'), courses: 1, games: GAMES >> 3 },
  // A taught student may hardly ever lose here, so its games are cut short.
  6: { students: named('random'), courses: 1, games: GAMES >> 3, moves: 100_000 },
};

function check(figure, isMet) {
  console.log(`  ${isMet ? 'ok    ' : 'MISSED'} ${figure}`);
  if (!isMet) process.exitCode = 1;
}

const whole = (value) => Math.round(value).toLocaleString('en');

function play(student, habits, size, seed, moves = CLASSES[size].moves ?? Infinity) {
  const key = hash(`${student.name} ${seed}`) | 0;
  let draws = 0;
  const random = () => draw(key, draws++);
  let game = createGame({ size, seed: `${SEED} ${seed}` });
  for (let last = 'up'; game.moves < moves; game = move(game, last)) {
    const allowed = soundMoves(game.cells, habits);
    if (!allowed.length) break;
    last =
      allowed.length > 1 ? student.play({ cells: game.cells, allowed, last, random }) : allowed[0];
  }
  return game;
}

/** The habits that the student adopts, in order. */
function takeCourse(student, size, course) {
  const habits = [];
  for (let round = 0; round < ROUNDS; round++) {
    const games = Array.from({ length: GAMES_A_ROUND }, (_, index) =>
      play(student, habits, size, `course ${course} ${round} ${index}`),
    );
    const advice = adviceFor(games).find(({ habit }) => !habits.includes(habit));
    if (advice) habits.push(advice.habit);
  }
  return habits;
}

/** The change in mean score over the same seeds, and half the width of its 95% interval. */
function changeOf(before, after) {
  const changes = after.map(({ score }, index) => score - before[index].score);
  const change = mean(changes);
  const variance = mean(changes.map((value) => (value - change) ** 2));
  const freedom = changes.length - 1;
  // Student's t, to within 2% from ten games.
  return { change, margin: (1.96 + 2.5 / freedom) * Math.sqrt(variance / freedom) };
}

const scoreOf = (games) => mean(games.map(({ score }) => score));
const winsOf = (games) => `${Math.round(100 * mean(games.map(hasWon)))}%`;

function describeChange(before, after) {
  const { change, margin } = changeOf(before, after);
  const interval = `${whole(change - margin)} to ${whole(change + margin)}`;
  return `${whole(scoreOf(before))} -> ${whole(scoreOf(after))} (gain ${interval})`;
}

function teach(student, size, { courses, games }) {
  const measured = new Map();
  function gamesWith(habits) {
    const key = habits.toSorted().join();
    if (!measured.has(key)) {
      measured.set(
        key,
        Array.from({ length: games }, (_, index) => play(student, habits, size, `exam ${index}`)),
      );
    }
    return measured.get(key);
  }

  console.log(` ${student.name} (${student.level}${student.isHeldOut ? ', held out' : ''})`);
  const taken = Array.from({ length: courses }, (_, course) => takeCourse(student, size, course));
  for (const habits of new Map(taken.map((habits) => [habits.join(), habits])).values()) {
    for (const [index, habit] of habits.entries()) {
      const [before, after] = [index, index + 1].map((count) => gamesWith(habits.slice(0, count)));
      const { change, margin } = changeOf(before, after);
      check(`${habit.padEnd(10)} ${describeChange(before, after)}`, change + margin > 0);
    }
    const [first, last] = [[], habits].map(gamesWith);
    const { change, margin } = changeOf(first, last);
    const isMet =
      student.level === 'beginner'
        ? scoreOf(last) >= 3 * scoreOf(first) && (size !== 4 || scoreOf(last) > 8000)
        : change > margin;
    check(
      `in all     ${describeChange(first, last)}, wins ${winsOf(first)} -> ${winsOf(last)}`,
      isMet,
    );
  }
}

/** Its games count together, one by one, and as they stood on the way. */
function checkSolver(size, count, moves) {
  const games = Array.from({ length: count }, (_, index) =>
    playOn(createGame({ size, seed: `${SEED} solver ${index}` }), bestMove, moves),
  );
  const parts = games.flatMap((game) =>
    [50, 100, 200, 400, 800]
      .filter((at) => at < game.moves)
      .map((at) => undo(game, game.moves - at)),
  );
  const sets = [games, ...[...games, ...parts].map((game) => [game])];
  const advised = sets.flatMap(adviceFor).map(({ habit }) => habit);
  check(
    `${size}x${size}: advice on ${sets.length} views of ${count} games: ${advised.join(', ') || 'none'}`,
    !advised.length,
  );
}

const sizes = process.env.COACH_SIZES?.split(',').map(Number) ?? [4, 3, 5];
if (!sizes.every((size) => size in CLASSES)) {
  throw new RangeError(`COACH_SIZES must be among 3,4,5,6, not "${process.env.COACH_SIZES}"`);
}
for (const size of sizes) {
  console.log(`${size}x${size}, mean scores of ${CLASSES[size].games} games, with 95% intervals`);
  for (const student of CLASSES[size].students) teach(student, size, CLASSES[size]);
}

console.log("The solver's own games");
for (const size of sizes) checkSolver(size, size >= 5 ? 3 : 5, 1500);

const long = play(STUDENTS[0], [], 8, 'long', 20_000);
const microseconds = cpuMicroseconds(() => adviceFor([long]));
console.log(`Advice on ${whole(long.moves)} moves of 8x8: ${whole(microseconds / 1000)} ms of CPU`);
