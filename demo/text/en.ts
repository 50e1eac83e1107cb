const texts = {
  tagline: 'Slide, merge and climb from dawn to midnight.',
  mode: 'Game mode',
  classic: 'Classic',
  daily: 'Daily',
  dailyRules: '{date}: the same deal for everyone. No undo, no hints.',
  share: 'Share',
  settings: 'Settings',
  size: 'Board size',
  theme: 'Theme',
  language: 'Language',
  system: 'System',
  light: 'Light',
  dark: 'Dark',
  statistics: 'Your statistics',
  games: 'Games',
  wins: 'Wins',
  bestTile: 'Best tile',
  recentScores: 'Recent scores',
  wonWith: '{score}, won',
  replayScore: 'Shared game: {score}',
  replayMove: 'Move {move} of {moves}',
  replayPosition: 'Position in the replay',
  replayPlay: 'Play the replay',
  replayPause: 'Pause the replay',
  replayBack: 'One move back',
  replayForward: 'One move forward',
  replayTry: 'Try this deal yourself',
  linkCopied: 'Link copied. It holds the whole game, with a replay.',
  linkToCopy: 'Copy this link to share the game',
  linkDamaged:
    'This link was cut short or altered, so its game cannot be shown. Your own game is untouched.',
  linkNewer: 'This link needs a newer version of the game. Your own game is untouched.',
  linkTooLong: 'The game in this link is too long to open. Your own game is untouched.',
  loadFailed: 'That could not be loaded. Check your connection and reload the page.',
  close: 'Close',
  machineMade: 'Translations are machine-made.',
};

/** The texts around the game. `{name}` marks where a value goes. */
export type Texts = typeof texts;

export default { texts, messages: {} };
