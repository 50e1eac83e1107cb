const texts = {
  tagline: 'Slide, merge and climb from dawn to midnight.',
  mode: 'Game mode',
  classic: 'Classic',
  daily: 'Daily',
  back: 'Back',
  myGame: 'My game',
  close: 'Close',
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

  // Your games
  yourGames: 'Your games',
  statistics: 'Statistics',
  games: 'Games',
  wins: 'Wins',
  bestScore: 'Best score',
  bestTile: 'Best tile',
  fastestWin: 'Fastest win',
  finalScores: 'Final scores',
  oneGame: 'One game',
  averageOf: 'Average of {count} games',
  bestSoFar: 'Best so far: {score}',
  scoresGrown: 'Your scores went from {first} to {last}.',
  recentGames: 'Recent games',
  noGames: 'No games of this size yet.',
  dailyOf: 'Daily game, {date}',
  won: 'Won',
  tileOf: 'Tile {tile}',
  unfinished: 'Unfinished',
  continue: 'Continue',
  showMore: 'Show more',
  recordDamaged: 'This game’s stored moves are damaged, so it cannot be opened.',

  // Backup
  backup: 'Backup',
  backupAbout:
    'Your games are only in this browser. Export them as a file, to keep them safe or to take them to another device. An import adds to what is here and lowers nothing.',
  export: 'Export',
  import: 'Import',
  imported: 'Imported. The file’s games have joined yours.',
  importForeign: 'This file is not a Tile Merge export. Nothing was changed.',
  importDamaged: 'This file was cut short or altered. Nothing was changed.',
  importNewer: 'This file needs a newer version of the game. Nothing was changed.',
  importTooLarge:
    'This file is over {megabytes} MB, too large to be an export. Nothing was changed.',
  importNoRoom:
    'This browser’s storage is full or blocked, so the import may not outlast this visit. Keep the file.',
  notKept: 'This browser’s storage is full or blocked. Export your games to keep them.',
  importIntoApp: 'Played in Safari before? Export your games there, and import them here.',

  // Sharing
  share: 'Share',
  resultFinal: 'Score {score} · Tile {tile}',
  resultSoFar: 'Score {score} so far · Tile {tile}',
  shareResult: 'Share result',
  copyResult: 'Copy result',
  replayNote: 'A replay link shows every move of this game.',
  shareReplay: 'Share replay',
  copyReplay: 'Copy replay link',
  dealNote: 'No move has been made yet. This link lets a friend play the same deal.',
  shareDeal: 'Share this deal',
  positionNote: 'This link opens the analysis of this position.',
  copyLink: 'Copy link',
  copied: 'Copied.',
  copyByHand: 'Copy this text to share it:',
  linkLong:
    'This link has {length} characters. It opens in a browser, but chat and mail apps may cut it, and then it will not work.',
  linkImpossible: 'This game has too many moves for a replay link.',

  // Bad links
  linkDamaged:
    'This link was cut short or altered, so its game cannot be shown. Your own game is untouched.',
  linkNewer: 'This link needs a newer version of the game. Your own game is untouched.',
  linkTooLong: 'The game in this link is too long to open. Your own game is untouched.',

  // Settings
  settings: 'Settings',
  size: 'Board size',
  theme: 'Theme',
  system: 'System',
  light: 'Light',
  dark: 'Dark',
  picnic: 'Picnic',
  phosphor: 'Phosphor',
  poster: 'Poster',
  animation: 'Animation',
  off: 'Off',
  fast: 'Fast',
  normal: 'Normal',
  slow: 'Slow',
  undo: 'Allow undo',
  moves: 'Move count',
  clock: 'Clock',
  sound: 'Sound',
  vibration: 'Vibration',
  language: 'Language',
  keys: 'Keys',
  keysWasd: 'Arrows and WASD',
  keysVim: 'Arrows, WASD and HJKL',
  keysArrows: 'Arrows only',
  install: 'Install the game',
  installFromSafari:
    'Choose Add to Home Screen in Safari’s Share menu. The app starts with none of your games, so export them now and import them there.',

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
export type Texts = typeof texts;
export type TextKey = keyof Texts;

export default { texts, messages: {} };
