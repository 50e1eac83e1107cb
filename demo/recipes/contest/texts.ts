// What the player is told about an attempt.
import { Refusal } from '../api.js';
import type { Attempt } from './attempt.js';

export const UNREACHABLE = 'We cannot reach the contest.';
const FORGOTTEN = 'The contest no longer knows this round, so it cannot be entered.';
export const KEPT = 'You can still send your last score, under “Your earlier dives”.';
export const OVERRULED = 'This round was also played in another tab. Go on from its moves.';

export const pointsOf = (score: number): string => `${score.toLocaleString('en')} points`;

export const describeFailure = (error: unknown): string =>
  error instanceof Refusal ? `${error.message}.` : `${UNREACHABLE} Please send it again.`;

/** What is wrong while the round is being played. */
export function warningOf({ problem, reason }: Attempt): string {
  if (problem === 'offline') return `${UNREACHABLE} Moves count only if they reach us in time.`;
  if (problem === 'late') return 'The time is up at our end, so further moves do not count.';
  if (problem === 'refused') return `Your moves were refused: ${reason}.`;
  return problem ? 'The contest no longer knows this round.' : '';
}

/** What stands under the form, given the score on the board. */
export function resultOf({ status, problem, reason }: Attempt, score: number): string {
  const points = pointsOf(status.score);
  if (status.rank) return `You are number ${status.rank}, with ${points}.`;
  if (problem === 'unknown') return FORGOTTEN;
  if (problem === 'offline') return `${UNREACHABLE} So far, ${points} have reached us.`;
  if (!problem || status.score === score) return '';
  if (problem === 'late') return `Your last moves reached us too late, so ${points} count.`;
  return `${reason}, so ${points} count.`;
}
