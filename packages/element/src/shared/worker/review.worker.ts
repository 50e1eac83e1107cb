// Review and analysis share this module, and fetch it only when they have something to rate.
import { parseRecord, type Game } from '../../../../core/src/index.js';
import { rateMoves, reviewSteps } from '../../../../solver/src/index.js';
import { lessonSteps } from '../habits/lesson.js';
import { JobQueue } from './job-queue.js';

/** A game cannot be posted to a worker, so it comes as its record. */
function gameOf(record: string): Game {
  const parsed = parseRecord(record, { maxMoves: Infinity });
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.game;
}

const jobs = {
  rateMoves,
  review: (record: string, from: number) => reviewSteps(gameOf(record), { from }),
  lesson: (record: string) => lessonSteps(gameOf(record)),
};

export default (): JobQueue<typeof jobs> => new JobQueue(jobs);
