import type { Advice } from '../../../../solver/src/index.js';
import { WorkerClient } from '../worker/client.js';
import { habitSentence } from './habit-sentence.js';

export interface WordedAdvice extends Advice {
  /** The habit as the review words it, in the page's language if that is registered. */
  readonly sentence: string;
}

/** The first of `adviceFor` these records, oldest first, from a worker. A bad record rejects. */
export async function habitToWorkOn(records: readonly string[]): Promise<WordedAdvice | undefined> {
  const solver = new WorkerClient(() => import('../worker/advice.worker.js'));
  const advice = await solver.run('firstAdvice', [records]).finally(() => solver.close());
  return advice && { ...advice, sentence: habitSentence(advice.habit) };
}
