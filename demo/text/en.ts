// The English texts that the first script has. The rest come with the code that shows them.

import type laterTexts from './en-later.js';

const texts = {
  mode: 'Game mode',
  classic: 'Classic',
  daily: 'Daily',
  back: 'Back',
  myGame: 'My game',
  close: 'Close',
  delete: 'Delete',
  loadFailed: 'That could not be loaded. Check your connection and reload the page.',

  // The game
  moveCount: 'Moves: {count}',
  wonIn: '{tile} in {time}',
  unranked: 'Unranked game',
  tapForSound: 'Tap anywhere to hear the sound.',

  // Replay, review and analysis
  replay: 'Replay',
  review: 'Review',
  analysis: 'Analysis',
  analyse: 'Analyse',
  tryDeal: 'Try this deal',
  dailyFirst: 'Finish this daily game yourself first. Then you can review it.',

  // Learn
  learn: 'Learn',
  lesson: 'Lesson',
  newcomerIntro: 'Slide and merge the tiles to reach 2048.',
  learnToPlay: 'Learn to play',

  // Your games
  yourGames: 'Your games',
  recordDamaged: 'This game’s stored moves are damaged, so it cannot be opened.',

  // Backup
  export: 'Export',
  import: 'Import',
  notKept: 'This browser’s storage is full or blocked. Export your games to keep them.',
  mayBeDeleted: 'This browser may delete your games.',
  importIntoApp: 'Played in Safari before? Export your games there, and import them here.',

  // Sharing
  share: 'Share',

  // Bad links
  linkDamaged:
    'This link was cut short or altered, so its game cannot be shown. Your own game is untouched.',
  linkNewer: 'This link needs a newer version of the game. Your own game is untouched.',
  linkTooLong: 'The game in this link is too long to open. Your own game is untouched.',

  // Settings
  settings: 'Settings',
  system: 'System',
  light: 'Light',
  dark: 'Dark',
  picnic: 'Picnic',
  phosphor: 'Phosphor',
  poster: 'Poster',
  clock: 'Clock',
  install: 'Install the game',

  // The footer
  pitchHeading: 'Put this game on your page',
  pitchText: 'It is one Web Component. Two lines of HTML, any framework or none.',
  embed: 'Make your own game',
  examples: 'Examples',
  download: 'Download the game',
  smallPrint: 'MIT licence. No tracking: your games stay in this browser.',
  machineMade: 'Translations are machine-made.',
};

/** The texts around the game. `{name}` marks where a value goes. */
export type Texts = typeof texts & typeof laterTexts;
export type TextKey = keyof Texts;
export type FirstTextKey = keyof typeof texts;

export default texts;
