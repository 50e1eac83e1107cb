// A replay's seek in a very long game beside one in a short game, and how many of a review's
// mistakes are explained by a habit.
import { createGame, move, parseRecord, toRecord, undo } from '../../dist/lib/core/src/index.js';
import { Timeline } from '../../dist/lib/element/src/shared/viewer/timeline.js';
import { isBlamed, lessonOf } from '../solver/trials.mjs';
import { playOn, PLAYERS, sloppy } from '../solver/players.mjs';
import { cpuMicroseconds, ratios, spread, takeTurns, ROUNDS } from './figures.mjs';

const LONG = 200_000;
const SHORT = 1000;
const SEEKS = 2000;
const GAMES = 6;

let long = createGame({ size: 8, seed: 'long' });
for (let turn = 0; long.moves < LONG; turn++) {
  if (turn > 4 * LONG) throw new Error('The long game ended early');
  long = move(long, ['up', 'right', 'down', 'left'][turn % 4]);
}
const timelines = { [LONG]: new Timeline(long), [SHORT]: new Timeline(undo(long, LONG - SHORT)) };
const seeks = await takeTurns([LONG, SHORT], ROUNDS, (moves) => {
  const seekAbout = () => {
    for (let seek = 1; seek <= SEEKS; seek++) timelines[moves].at((seek * 7919) % moves);
  };
  return cpuMicroseconds(seekAbout) / SEEKS / 1000;
});
const record = toRecord(long);
console.table({
  '8x8, 200,000 moves': {
    'CPU ms to open': spread([
      cpuMicroseconds(() => new Timeline(parseRecord(record).game)) / 1000,
    ]),
    'CPU ms a seek': spread(seeks[LONG]),
    'over a seek in 1,000 moves': spread(ratios(seeks[LONG], seeks[SHORT])),
  },
});

const players = [PLAYERS['fixed corner order'], sloppy(1 / 5, 0.1), sloppy(1 / 10, 0.1)];
const table = {};
for (const size of [3, 4]) {
  const counts = { mistakes: 0, 'with a slip': 0 };
  for (let seed = 0; seed < GAMES * players.length; seed++) {
    const game = playOn(
      createGame({ size, seed: `facts ${seed}` }),
      players[seed % players.length],
    );
    const { review, faults } = lessonOf(game);
    for (const [index, { slip }] of faults) {
      if (!isBlamed(review.moves[index])) continue;
      counts.mistakes++;
      if (!slip) continue;
      counts['with a slip']++;
      counts[slip.habit] = (counts[slip.habit] ?? 0) + 1;
    }
  }
  for (const [name, count] of Object.entries(counts)) {
    const share = Math.round((100 * count) / counts.mistakes);
    table[name] = { ...table[name], [`${size}x${size}`]: `${count} (${share}%)` };
  }
}
console.table(table);
