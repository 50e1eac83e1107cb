import type { Theme } from '../theme.js';

export type { Theme };

/** From 1024 up, tiles are labelled in kilobytes. */
const faces = Object.fromEntries([1, 2, 4, 8, 16, 32, 64, 128].map((k) => [k * 1024, `${k}K`]));

export default {
  faces,
  messages: {
    intro: 'Shift the blocks. Equal blocks join. Allocate {target}.',
    start: 'Press Space to boot',
    startClick: 'Click to boot',
    startTouch: 'Tap to boot',
    continue: 'Resume',
    score: 'Bytes',
    best: 'Peak',
    newGame: 'Reboot',
    won: '{target} allocated',
    keepPlaying: 'Resume',
    over: 'Out of memory',
    scoreSoFar: '{score} bytes',
    finalScore: 'Halted at {score} bytes',
    tryAgain: 'Reboot',
  },
} satisfies Theme;
