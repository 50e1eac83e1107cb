const texts = {
  tagline: 'Slide, merge and climb from dawn to midnight.',
  mode: 'Game mode',
  classic: 'Classic',
  daily: 'Daily',
  loadFailed: 'That could not be loaded. Check your connection and reload the page.',
  close: 'Close',

  // The daily game
  dailyTitle: 'Daily game',
  dailyOf: 'Daily game, {date}',
  dailyPitch: 'One deal a day, the same for everyone.',
  dailyRules: 'Your first attempt counts. No undo, no hints.',
  dailyLate: 'A past day adds nothing to your streak.',
  practice: 'Practice',
  yourResult: 'Your result: {score}',
  attemptSoFar: 'First attempt: {score}',
  resumeAttempt: 'Resume attempt',
  playToday: 'Today’s game',
  nextDeal: 'Next deal in {time}',
  openCalendar: 'Streak: {streak}. Open the calendar',
  calendar: 'Calendar',
  streak: 'Streak',
  longestStreak: 'Longest streak',
  daysPlayed: 'Days played',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  playedOnTime: 'Played on the day',
  playedLater: 'Played later',

  // Your games
  yourGames: 'Your games',
  statistics: 'Statistics',
  games: 'Games',
  wins: 'Wins',
  bestScore: 'Best score',
  bestTile: 'Best tile',
  finalScores: 'Latest final scores',
  wonWith: '{score}, won',
  recentGames: 'Recent games',
  noGames: 'No games of this size yet.',
  unfinished: 'Unfinished',
  continue: 'Continue',
  replay: 'Replay',
  review: 'Review',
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
  keptRule:
    'Your last {games} games of each size and last {dailies} daily games are kept. Totals, streaks, daily scores and best scores are kept for good.',

  // Sharing
  share: 'Share',
  resultScore: 'Score {score}',
  resultFinal: 'Score {score} · Tile {tile}',
  resultSoFar: 'Score {score} so far · Tile {tile}',
  shareCounted: 'This is your first attempt, the one that counts.',
  shareResult: 'Share result',
  copyResult: 'Copy result',
  replayNote: 'A replay link shows every move of the game on the board.',
  shareReplay: 'Share replay',
  copyReplay: 'Copy replay link',
  dealNote: 'No move has been made yet. This link lets a friend play the same deal.',
  shareDeal: 'Share this deal',
  copyDeal: 'Copy link',
  copied: 'Copied.',
  copyByHand: 'Copy this text to share it:',
  linkLong:
    'This link has {length} characters. It opens in a browser, but chat and mail apps may cut it, and then it will not work.',
  linkImpossible: 'This game has too many moves for a replay link.',

  // Links and replays
  linkDamaged:
    'This link was cut short or altered, so its game cannot be shown. Your own game is untouched.',
  linkNewer: 'This link needs a newer version of the game. Your own game is untouched.',
  linkTooLong: 'The game in this link is too long to open. Your own game is untouched.',
  linkEarly: 'The day in this link has not begun yet. Your own game is untouched.',
  sharedGame: 'Shared game: {score}',
  sharedDeal: 'Shared deal',
  ownGame: 'Your game: {score}',
  replayMove: 'Move {move} of {moves}',
  replayPosition: 'Position in the replay',
  replayPlay: 'Play the replay',
  replayPause: 'Pause the replay',
  replayBack: 'One move back',
  replayForward: 'One move forward',
  replayTry: 'Try this deal yourself',
  replayResume: 'Back to your try, move {move}',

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
  sound: 'Sound',
  vibration: 'Vibration',
  language: 'Language',
  keys: 'Keys',
  keysWasd: 'Arrows and WASD',
  keysVim: 'Arrows, WASD and HJKL',
  keysArrows: 'Arrows only',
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
export type Texts = typeof texts;

export default { texts, messages: {} };
