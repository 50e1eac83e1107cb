// What is on show, as the address's fragment. Links that were shared must open in every release.

import { createGame, parseRecord, type Game } from 'tile-merge-game/core';
import { readFragment } from 'tile-merge-game/page';
import type { FirstTextKey } from '../text/en.js';

/** The most moves that a link may hold, which is what `<tm-replay>` takes. */
export const MAX_MOVES = 1_000_000;

export interface RecordScreen {
  readonly name: 'replay' | 'review';
  readonly record: string;
  readonly move?: number;
  /** The habit that a review opens on. */
  readonly habit?: string;
}

export interface AnalysisScreen {
  readonly name: 'analysis';
  readonly position: string;
  /** The moves before and after it, as `<tm-analysis>` writes them. */
  readonly line?: string;
}

export interface LearnScreen {
  readonly name: 'learn';
  /** Without a lesson of this id, it is the list of them. */
  readonly lesson?: string;
  /** The diagram is step 0, and the puzzles follow. */
  readonly step?: number;
}

export type Screen =
  | LearnScreen
  | { readonly name: 'classic' | 'games' }
  | { readonly name: 'daily'; readonly date?: string }
  | RecordScreen
  /** A record with no moves: a shared deal, for the visitor to play. */
  | { readonly name: 'deal'; readonly record: string }
  | AnalysisScreen
  | { readonly name: 'position'; readonly position: string };

/** A screen, with the game in its record if it has one. A bad link gives the reason instead. */
export type Destination =
  { readonly screen: Screen; readonly game?: Game } | { readonly problem: FirstTextKey };

export const CLASSIC: Screen = { name: 'classic' };

/** Whether the screen is one of the two that the others are opened from. */
export const isHome = ({ name }: Screen): boolean => name === 'classic' || name === 'daily';

/** The date of a daily game's deal. */
export function dailyDateOf({ setup: { seed, size, start } }: Game): string | undefined {
  return size === 4 && !start ? /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] : undefined;
}

const RECORD_PROBLEMS = {
  malformed: 'linkDamaged',
  'illegal-move': 'linkDamaged',
  'newer-version': 'linkNewer',
  'too-long': 'linkTooLong',
} satisfies Record<string, FirstTextKey>;

/** Chat apps end a link at a space and drop a final dot, so `2 . / . 4` is written `2-0/0-4`. */
const positionToLink = (position: string): string =>
  position.replaceAll(' / ', '/').replaceAll(' ', '-').replaceAll('.', '0');

const positionFromLink = (text: string): string =>
  text.replaceAll('-', ' ').replaceAll('/', ' / ').replace(/\b0\b/g, '.');

export function positionOf(cells: readonly number[]): string {
  const size = Math.sqrt(cells.length);
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  return rows.map((row) => row.map((tile) => tile || '.').join(' ')).join(' / ');
}

export function addressOf(screen: Screen): string {
  switch (screen.name) {
    case 'classic':
      return '#';
    case 'games':
      return '#games';
    case 'learn': {
      const step = screen.step ? `&step=${screen.step}` : '';
      return screen.lesson ? `#learn=${encodeURIComponent(screen.lesson)}${step}` : '#learn';
    }
    case 'daily':
      return screen.date ? `#daily=${encodeURIComponent(screen.date)}` : '#daily';
    case 'deal':
      return `#game=${screen.record}`;
    case 'replay':
    case 'review': {
      const move = screen.move === undefined ? '' : `&move=${screen.move}`;
      if (screen.name === 'replay') return `#game=${screen.record}${move}`;
      const habit = screen.habit ? `&habit=${encodeURIComponent(screen.habit)}` : '';
      return `#review=${screen.record}${habit}${move}`;
    }
    case 'analysis': {
      const line = screen.line ? `&line=${encodeURIComponent(screen.line)}` : '';
      return `#analysis=${positionToLink(screen.position)}${line}`;
    }
    case 'position':
      return `#play=${positionToLink(screen.position)}`;
  }
}

function recordDestination(
  name: RecordScreen['name'],
  text: string,
  move = '',
  habit = '',
): Destination {
  const record = text.replace(/\s/g, '');
  const result = parseRecord(record, { maxMoves: MAX_MOVES });
  if (!result.ok) return { problem: RECORD_PROBLEMS[result.error.code] };
  const { game } = result;
  if (game.moves === 0) return { screen: { name: 'deal', record }, game };
  const isMove = /^\d+$/.test(move) && Number(move) <= game.moves;
  return {
    screen: { name, record, ...(isMove && { move: Number(move) }), ...(habit && { habit }) },
    game,
  };
}

function positionDestination(position: string): Destination {
  try {
    return {
      screen: { name: 'position', position: positionOf(createGame({ start: position }).cells) },
    };
  } catch {
    return { problem: 'linkDamaged' };
  }
}

export function parseAddress(fragment: string): Destination {
  // Reversed, so that the first value of a repeated name wins over one that was appended to the
  // link.
  const {
    game,
    review,
    move,
    habit,
    daily,
    analysis,
    line,
    play,
    games,
    learn,
    step = '',
  }: Partial<Record<string, string>> = Object.fromEntries([...readFragment(fragment)].reverse());

  if (game !== undefined) return recordDestination('replay', game, move);
  if (review !== undefined) return recordDestination('review', review, move, habit);
  if (play !== undefined) return positionDestination(positionFromLink(play));
  // The elements themselves say what is wrong with a date or a position.
  if (daily !== undefined) return { screen: { name: 'daily', ...(daily && { date: daily }) } };
  if (analysis !== undefined) {
    return {
      screen: { name: 'analysis', position: positionFromLink(analysis), ...(line && { line }) },
    };
  }
  if (learn !== undefined) {
    const place = learn && { lesson: learn, ...(/^\d\d?$/.test(step) && { step: Number(step) }) };
    return { screen: { name: 'learn', ...place } };
  }
  return { screen: games === undefined ? CLASSIC : { name: 'games' } };
}
