import type { Theme } from '../theme.js';

export type { Theme };

export default {
  messages: {
    intro: 'Push the blocks. Two alike print as one. Reach {target}.',
    newGame: 'New sheet',
    won: '{target} in print',
    over: 'Out of paper',
    tryAgain: 'Print again',
  },
} satisfies Theme;
