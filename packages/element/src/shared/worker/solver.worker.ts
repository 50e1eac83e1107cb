// Hint, review and analysis share this module, and fetch it only when they have something to rate.
import type { Game } from '../../../../core/src/index.js';
import { rateMoves, reviewSteps } from '../../../../solver/src/index.js';
import { lessonSteps } from '../habits/lesson.js';
import { rankMoves } from '../habits/ranking.js';
import { gameOf } from './game-of.js';
import { JobQueue } from './job-queue.js';

const jobs = {
  rateMoves,
  rankMoves: (game: Pick<Game, 'cells'>) => rankMoves(game.cells, rateMoves(game)),
  review: (record: string, from: number) => reviewSteps(gameOf(record), { from }),
  lesson: (record: string) => lessonSteps(gameOf(record)),
};

export default (): JobQueue<typeof jobs> => new JobQueue(jobs);
