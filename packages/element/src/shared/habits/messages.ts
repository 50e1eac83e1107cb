import type { Habit } from '../../../../solver/src/index.js';

/** Each habit as advice, as what a move that breaks it did, and as that slip's name on a button. */
export const HABIT_ENGLISH = {
  habitLastCell: 'Before you fill the last cell, check that the new tile cannot end the game.',
  habitLastCellSlip: 'It gave the new tile a chance to end the game.',
  habitLastCellName: 'Risks the end',
  habitCorner: 'Keep your largest tile in a corner.',
  habitCornerSlip: 'It left your largest tile outside a corner.',
  habitCornerName: 'Out of corner',
  habitChain: 'Keep your large tiles in falling order from the corner.',
  habitChainSlip: 'It left your large tiles out of order.',
  habitChainName: 'Out of order',
  habitWedge: 'Do not wedge a small tile between two much larger ones.',
  habitWedgeSlip: 'It wedged a small tile between much larger ones.',
  habitWedgeName: 'Wedged tile',
};

export const HABIT_KEYS = {
  'last-cell': 'habitLastCell',
  corner: 'habitCorner',
  chain: 'habitChain',
  wedge: 'habitWedge',
} as const satisfies Record<Habit, keyof typeof HABIT_ENGLISH>;
