// The daily game's results: which attempt counts, and the streaks.

import { toRecord, undo, type Game } from '../../packages/core/src/index.js';
import { namesAfter, readJson, writeJson } from '../page/storage.js';
import { isCount, isObject, isOptionalFlag, isTableOf } from './checks.js';
import { addDays, DAILY_SIZE, dailyDateOf, isDate, seedOf, today } from './dates.js';
import { readGame, type Deal, type PlayedGame, type Progress } from './played-games.js';

/** What is kept of a day for good. */
export interface DayScore {
  readonly score: number;
  /** It was begun after its day, so it is in no streak. */
  readonly late?: boolean;
}

export interface Day extends DayScore {
  /** The attempt that counts, until it is pruned. */
  readonly attempt?: Progress;
}

export type DayScores = Record<string, DayScore>;

function isDayScore(value: unknown): value is DayScore {
  return isObject(value) && isCount(value.score) && isOptionalFlag(value.late);
}

export const isDayScores = (value: unknown): value is DayScores =>
  isTableOf(value, isDate, isDayScore);

const readYear = (year: string): DayScores => readJson(`days:${year}`, isDayScores) ?? {};
const yearOf = (date: string): string => date.slice(0, 4);

function mergeScores(one: DayScore, other = one): DayScore {
  const score = Math.max(one.score, other.score);
  return one.late && other.late ? { score, late: true } : { score };
}

export function dayScoreOf({ result, marks }: PlayedGame): DayScore {
  return { score: result.score, late: marks?.late };
}

/** The days whose games have been pruned. */
export function readArchivedDays(): DayScores {
  return Object.assign({}, ...namesAfter('days:').map(readYear));
}

/** Adds days to the archive. No score is lowered. */
export function archiveDays(days: DayScores): void {
  const years = new Map<string, DayScores>();
  for (const [date, day] of Object.entries(days)) {
    const year = years.get(yearOf(date)) ?? readYear(yearOf(date));
    year[date] = mergeScores(day, year[date]);
    years.set(yearOf(date), year);
  }
  for (const [year, scores] of years) writeJson(`days:${year}`, scores);
}

function dayFrom(date: string, archived: DayScore | undefined): Day | undefined {
  const played = readGame({ size: DAILY_SIZE, seed: seedOf(date) });
  if (!played) return archived;
  const day = mergeScores(dayScoreOf(played), archived);
  // An import may have brought a better attempt, whose score then stands alone.
  return played.progress?.score === day.score ? { ...day, attempt: played.progress } : day;
}

export function readDay(date: string): Day | undefined {
  return dayFrom(date, readYear(yearOf(date))[date]);
}

/** Every day that was played, by date. */
export function readDays(): Map<string, Day> {
  const archived = readArchivedDays();
  const recent = namesAfter(`result:${DAILY_SIZE}:${seedOf('')}`).filter(isDate);
  const days = new Map<string, Day>(Object.entries(archived));
  for (const date of recent) {
    const day = dayFrom(date, archived[date]);
    if (day) days.set(date, day);
  }
  return days;
}

export function isUnfinished(day: Day | undefined): boolean {
  return day?.attempt?.record !== undefined && !day.attempt.over;
}

/** Whether this is a daily game that neither is the day's first attempt nor goes on from it. */
export function isPractice(game: Game): boolean {
  const date = dailyDateOf(game.setup);
  const day = date && readDay(date);
  if (!day) return false;
  const { attempt } = day;
  if (!attempt || game.moves < attempt.moves) return true;
  return toRecord(undo(game, game.moves - attempt.moves)) !== attempt.record;
}

/** A review of a daily game whose first attempt is still open would be a hint. */
export function canReview(deal: Deal, moves: number): boolean {
  const date = dailyDateOf(deal);
  return moves > 0 && !(date && isUnfinished(readDay(date)));
}

/** Runs of days that were each begun on their day. The current one lasts until today ends. */
export function streaksOf(days: Map<string, Day>): { current: number; longest: number } {
  // After a flight west, the last day played may be tomorrow.
  const nearby = [-1, 0, 1].map((offset) => addDays(today(), offset));
  const onTime = [...days].filter(([, day]) => !day.late).map(([date]) => date);
  const runs = new Map<string, number>();
  let longest = 0;
  for (const date of onTime.sort()) {
    const run = (runs.get(addDays(date, -1)) ?? 0) + 1;
    runs.set(date, run);
    longest = Math.max(longest, run);
  }
  return { current: Math.max(...nearby.map((date) => runs.get(date) ?? 0)), longest };
}
