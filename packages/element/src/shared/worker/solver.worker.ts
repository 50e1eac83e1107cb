// Hint, review and analysis share this module, and fetch it only when they have something to rate.
import { rateMoves, reviewSteps } from '../../../../solver/src/index.js';
import { judgeMoves } from '../habits/judge-moves.js';
import { lessonSteps, type LessonPlan } from '../habits/lesson.js';
import { gameOf } from './game-of.js';
import { JobQueue } from './job-queue.js';

const jobs = {
  rateMoves,
  judgeMoves,
  review: (record: string, from: number) => reviewSteps(gameOf(record), { from }),
  lesson: (record: string, plan: LessonPlan) => lessonSteps(gameOf(record), plan),
};

export default (): JobQueue<typeof jobs> => new JobQueue(jobs);
