// It leaves out the solver's search and weights, which habits do not need.
import { adviceFor } from '../../../../solver/src/habits/advice.js';
import { gameOf } from './game-of.js';
import { JobQueue } from './job-queue.js';

const jobs = { firstAdvice: (records: readonly string[]) => adviceFor(records.map(gameOf)).at(0) };

export default (): JobQueue<typeof jobs> => new JobQueue(jobs);
