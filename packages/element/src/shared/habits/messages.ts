import type { Habit } from '../../../../solver/src/index.js';

/** The texts of the habits, which the review, the analysis and the puzzle share. */
export const HABIT_ENGLISH = {
  /** The badge of a move that breaks a habit. */
  habitSlip: 'Slip',
  /** Labels a board that shows the position after a move. */
  habitAfter: 'After {direction}',
  /** The advice. Each habit has this text and the two that follow. */
  habitLastCell: 'Before you fill the board, check that the new tile cannot end the game.',
  /** What a move that broke the habit did. */
  habitLastCellSlip: 'It gave the new tile a needless chance to end the game.',
  /** A short name for that fault, on a button. */
  habitLastCellName: 'Risks the end',
  habitCorner: 'Keep your largest tile in a corner, and the large tiles beside it in place.',
  habitCornerSlip: 'It did not keep the large tiles in their corner.',
  habitCornerName: 'Out of place',
  habitSpareMove: 'Always leave yourself a move that keeps your large tiles in place.',
  habitSpareMoveSlip: 'After it, the new tile could force your large tiles to move.',
  habitSpareMoveName: 'No spare move',
  habitRoom:
    'On a crowded board, make or line up all the merges that keep your large tiles in place.',
  habitRoomSlip: 'The board was crowded, and another move made or lined up more merges.',
  habitRoomName: 'Less room',
  habitBoxedIn: 'Do not box a small tile in among larger ones.',
  habitBoxedInSlip: 'It left more tiles boxed in by larger ones than it had to.',
  habitBoxedInName: 'Boxes a tile in',
};

/** The key of each habit's advice, with the most urgent habit first. */
export const HABIT_KEYS = {
  'last-cell': 'habitLastCell',
  corner: 'habitCorner',
  'spare-move': 'habitSpareMove',
  room: 'habitRoom',
  'boxed-in': 'habitBoxedIn',
} as const satisfies Record<Habit, keyof typeof HABIT_ENGLISH>;
