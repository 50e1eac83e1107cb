// Imports no more than a hint needs: the review's code and weights stay out of the hint's script.
import { bestMove } from '../../../../solver/src/best-move.js';
import { JobQueue } from './job-queue.js';

const jobs = { bestMove };

export default (): JobQueue<typeof jobs> => new JobQueue(jobs);
