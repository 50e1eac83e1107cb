// Review and analysis share this module, so that a bundle with both holds the solver once.
import { parseRecord } from '../../../core/src/index.js';
import { rateMoves, reviewGame, type Review } from '../../../solver/src/index.js';
import { JobQueue } from './job-queue.js';

function* review(record: string): Generator<{ done: number; total: number }, Review> {
  const parsed = parseRecord(record, { maxMoves: Infinity });
  if (!parsed.ok) throw new Error(parsed.error.message);
  yield { done: 0, total: parsed.game.moves };
  return reviewGame(parsed.game);
}

const jobs = { rateMoves, review };

export default (): JobQueue<typeof jobs> => new JobQueue(jobs);
