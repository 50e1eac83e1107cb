// The course. Progress is stored by a lesson's id and a puzzle's place in it, so neither may change.

import type { Direction } from 'tile-merge-game/core';
import type { Habit } from 'tile-merge-game/solver';
import type { TextKey } from '../../text/en.js';

/** The attributes of a `<tm-puzzle>`. */
export interface LessonPuzzle {
  readonly position: string;
  readonly answer?: string;
  readonly make?: number;
  readonly moves?: number;
}

export interface Lesson {
  readonly id: 'slide' | 'merge' | Habit;
  readonly diagram: {
    readonly position: string;
    readonly caption: TextKey;
    readonly highlight?: string;
    readonly arrow?: Direction;
    readonly wrongArrow?: Direction;
  };
  /** The easiest first. */
  readonly puzzles: readonly LessonPuzzle[];
}

/** The rules, and then the habits in the order in which the coach advises them. */
export const LESSONS: readonly Lesson[] = [
  {
    id: 'slide',
    diagram: {
      position: '. . 2 . / . . . 4 / . . . . / . 8 . .',
      arrow: 'left',
      caption: 'slideCaption',
    },
    puzzles: [
      { position: '. 8 . . / . . . . / . . . . / . . . .', answer: 'left right' },
      { position: '. . . . / . . . 8 / . . . . / . . . 2', answer: 'up' },
      { position: '. . . . / . 4 . . / . . . . / 2 . 8 .', answer: 'right' },
      { position: '. . . . / 2 . 4 . / 8 . . 2 / . . 2 .', answer: 'down' },
    ],
  },
  {
    id: 'merge',
    diagram: {
      position: '. . . . / 2 . . 2 / . . . . / . 8 . .',
      highlight: '4 7',
      arrow: 'left',
      caption: 'mergeCaption',
    },
    puzzles: [
      { position: '. . . . / . 2 2 . / . . . . / . . . .', make: 4, moves: 1 },
      { position: '. 8 . . / . . . 2 / . . . . / 4 8 . 4', make: 16, moves: 1 },
      { position: '8 4 . 4 / . . . . / . . . . / . . . .', make: 16, moves: 2 },
      { position: '16 . . . / 8 . . 2 / 4 . . 4 / . . . .', make: 32, moves: 3 },
    ],
  },
  {
    id: 'boxed-in',
    diagram: {
      position: '. . . . / 8 4 . . / 2 16 . . / 32 8 4 4',
      highlight: '8',
      caption: 'boxedInCaption',
    },
    puzzles: [
      { position: '2 . . . / 8 . . . / 16 4 . . / 256 16 8 4', answer: 'right' },
      { position: '16 8 4 4 / 32 4 2 . / 8 2 2 . / . . . .', answer: 'up left' },
      { position: '4 8 32 1024 / 2 32 16 64 / . . 4 4 / . . 2 2', answer: 'right' },
      { position: '32 2 2 . / 64 4 . . / 4 8 16 . / 4 64 4 8', answer: 'up' },
    ],
  },
  {
    id: 'last-cell',
    diagram: {
      position: '4 16 8 . / 32 64 128 16 / 8 16 32 8 / 2 4 8 2',
      highlight: '3',
      caption: 'lastCellCaption',
    },
    puzzles: [
      { position: '2 4 32 4 / 64 8 4 16 / 2 128 32 2 / . 4 8 256', moves: 1 },
      { position: '4 64 . 2 / 8 2 16 4 / 16 64 256 8 / 4 8 32 512', moves: 1 },
      { position: '256 128 32 8 / 16 32 128 2 / 4 16 256 16 / 4 4 2 4', moves: 1 },
      { position: '2 32 64 512 / 8 128 256 64 / 2 16 32 16 / 2 8 . 2', moves: 2 },
    ],
  },
  {
    id: 'corner',
    diagram: {
      position: '. . . 2 / . . . . / 4 8 2 . / 256 128 64 16',
      highlight: '12 13 14 15',
      arrow: 'left',
      wrongArrow: 'up',
      caption: 'cornerCaption',
    },
    puzzles: [
      { position: '. . . . / . . . 8 / 2 . 4 16 / . 4 8 128', answer: 'right down' },
      { position: '512 256 128 . / 4 16 8 . / 2 4 4 . / . . . .', answer: 'left' },
      { position: '. . 2 16 / 2 16 128 16 / . 4 32 64 / 2 4 8 256', answer: 'down' },
      { position: '. . . 2 / . . . 4 / . . 4 32 / 2 4 8 256', answer: 'up' },
    ],
  },
  {
    id: 'spare-move',
    diagram: {
      position: '. . . . / . . . . / 2 8 4 2 / 256 64 32 16',
      highlight: '12 13 14 15',
      wrongArrow: 'up',
      caption: 'spareMoveCaption',
    },
    puzzles: [
      { position: '. . . . / . . . 4 / . 2 16 4 / 2 8 64 512', answer: 'left' },
      { position: '. . . . / 8 . . 2 / 16 4 . . / 256 16 8 .', answer: 'down' },
      { position: '8 4 2 . / 64 8 . . / 128 4 4 . / 256 2 2 .', answer: 'down left' },
      { position: '256 128 4 4 / 16 8 2 2 / 8 4 . 2 / . . . .', answer: 'up' },
    ],
  },
  {
    id: 'room',
    diagram: {
      position: '2 2 8 4 / 16 4 4 2 / 32 16 8 8 / 256 64 32 16',
      highlight: '0 1 5 6 10 11',
      arrow: 'left',
      caption: 'roomCaption',
    },
    puzzles: [
      { position: '2 2 2 . / 4 8 4 . / 16 32 16 4 / 256 128 32 8', answer: 'right left' },
      { position: '2 8 . . / 2 8 16 2 / 2 4 8 16 / 4 16 64 256', answer: 'down' },
      { position: '256 64 16 8 / 2 32 8 2 / 16 4 . . / 4 8 . 2', answer: 'up' },
      { position: '256 32 8 2 / 128 64 64 8 / 2 8 4 4 / . . 2 2', make: 512, moves: 3 },
    ],
  },
];
