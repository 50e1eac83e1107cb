// Review and analysis share this module, and fetch it only when they have something to rate.
import { parseRecord } from '../../../../core/src/index.js';
import { rateMoves, reviewSteps } from '../../../../solver/src/index.js';
import { JobQueue } from './job-queue.js';

/** A game cannot be posted to a worker, so it comes as its record. */
function review(record: string, from: number): ReturnType<typeof reviewSteps> {
  const parsed = parseRecord(record, { maxMoves: Infinity });
  if (!parsed.ok) throw new Error(parsed.error.message);
  return reviewSteps(parsed.game, { from });
}

const jobs = { rateMoves, review };

export default (): JobQueue<typeof jobs> => new JobQueue(jobs);
