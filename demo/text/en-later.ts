// The English texts of "Your games" and the dialogs.

export default {
  // Your games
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
  finished: 'Finished',
  otherLines: 'Other endings of this deal',
  deleteAllGames: 'Delete all games',
  deleteOne: 'Delete this game, with its score of {score}?',
  deleteOthers: 'Its other endings ({count}) go with it.',
  deleteDaily: 'The day leaves your streak too.',
  deleteAll: 'Delete all your games ({count}), with your streak and your best scores?',
  deleteExport: 'This cannot be undone. To keep a copy that you can import later, export first.',
  deleteFailed:
    'The deletion is not stored yet, because this browser’s storage is blocked. Close this site’s other tabs, and keep this one open for a moment.',
  cancel: 'Cancel',

  // Backup
  backup: 'Backup',
  backupAbout:
    'Your games are only in this browser. Export them as a file, to keep them safe or to take them to another device. An import adds to what is here and lowers nothing.',
  imported: 'Imported. The file’s games have joined yours.',
  importForeign:
    'This file is not a Tile Merge export, or it was saved again as UTF-16 and needs to be UTF-8. Nothing was changed.',
  importDamaged: 'This file was cut short or altered. Nothing was changed.',
  importNewer: 'This file needs a newer version of the game. Nothing was changed.',
  importTooLarge:
    'This file is over {megabytes} MB, too large to be an export. Nothing was changed.',
  importNoRoom:
    'This browser’s storage is full or blocked, so the import may not outlast this visit. Keep the file.',

  // Sharing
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

  // Settings
  size: 'Board size',
  theme: 'Theme',
  animation: 'Animation',
  off: 'Off',
  fast: 'Fast',
  normal: 'Normal',
  slow: 'Slow',
  undo: 'Allow undo',
  moves: 'Move count',
  sound: 'Sound',
  vibration: 'Vibration',
  language: 'Language',
  keys: 'Keys',
  keysWasd: 'Arrows and WASD',
  keysVim: 'Arrows, WASD and HJKL',
  keysArrows: 'Arrows only',
  installFromSafari:
    'Choose Add to Home Screen in Safari’s Share menu. The app starts with none of your games, so export them now and import them there.',
};
