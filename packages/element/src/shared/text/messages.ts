export const ENGLISH = {
  /** The game's name, on the title screen. It can use `{target}`. */
  name: 'Tile Merge',
  /** The instructions on the title screen. */
  intro: 'Slide the tiles. Two alike merge into one. Reach {target}.',
  /** The title screen's button, while the keys would start the game. */
  start: 'Press Space or click to start',
  /** That button while the game has no focus. If you set only `start`, that is used. */
  startClick: 'Click to start',
  /** That button on a touch screen, which `start` does not change. */
  startTouch: 'Tap to start',
  /** The title screen's button when there is a saved game. */
  continue: 'Continue',
  score: 'Score',
  /** The label of the best score. */
  best: 'Best',
  newGame: 'New game',
  undo: 'Undo',
  /** The button that brings back the previous game, as after New game. */
  backToPrevious: 'Back to last game',
  /** The button that closes a guest game. */
  backToOwn: 'Back to my game',
  /** The notice during a guest game. */
  guest: 'Guest game, not saved.',
  /** The help line on a device with a keyboard. An interactive `<tm-board>` only speaks it. */
  help: 'Arrow keys or WASD to move',
  /** The help line on a touch screen. */
  helpTouch: 'Swipe or tap the arrows',
  /** The four directions label buttons, and fill `{direction}` in other texts. */
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
  /** The heading of the win screen. */
  won: 'You made {target}!',
  /** On the win screen, and spoken when a game is resumed. */
  scoreSoFar: 'Score {score}',
  /** The button that closes the win screen. */
  keepPlaying: 'Keep playing',
  /** The heading of the game-over screen. It can use `{target}`. */
  over: 'Game over',
  /** On the game-over screen. */
  finalScore: 'Final score {score}',
  /** The button that starts again after a game or a puzzle has ended. */
  tryAgain: 'Try again',
  /** Spoken only. The name of the board. */
  board: 'Board, {size} by {size}',
  /** Spoken only. It follows the help line. */
  boardHelp: 'Keys 1 to {size} read a row.',
  /** Spoken only. An empty cell. */
  empty: 'empty',
  /** Spoken only, when a digit key asks for a row. */
  row: 'Row {row}: {tiles}.',
  /** Spoken only, after a move. */
  merged: 'Merged {tiles}.',
  /** Spoken only, for each new tile. */
  spawned: 'New {tile}, row {row}, column {column}.',
  /** Spoken after a move that changes nothing. A puzzle also shows it. */
  blocked: 'Nothing moved.',
  /** Spoken only, after Undo or a puzzle's Try again. */
  undone: 'Undone.',
  /** Spoken only, when a game begins. */
  dealt: 'New game.',
  /** Spoken only, when the player returns to their own game. */
  resumed: 'Your game.',
  /** Shortens a number that does not fit its tile. `{count}` is the number divided by 1024. */
  kilo: '{count}K',
  /** The same, with the number divided by 1024². */
  mega: '{count}M',
  /** The same, with the number divided by 1024³. */
  giga: '{count}G',
  notSaved: 'Your game is not being saved.',
  /** Shown in a game with `max-moves`, and in a puzzle of several moves. */
  movesLeft: 'Moves left: {count}',
  /** Covers the board while the game is paused. */
  paused: 'Paused',
  /** The help line with `keys="arrows"`. */
  helpArrows: 'Arrow keys to move',
  /** A label on the win and game-over screens. */
  largestTile: 'Largest tile',
  /** A label on the win and game-over screens. */
  moves: 'Moves',
  newBest: 'New best!',
  /** Spoken only. Describes the arrow for an advised move. */
  boardArrow: 'Advised move: {direction}.',
  /** Spoken only. Describes the arrow for a wrong move. */
  boardWrongArrow: 'Wrong move: {direction}.',
  /** Spoken only. Describes a highlighted cell. */
  boardHighlight: '{tile}, highlighted',
};

/** Every text of the game and its board, shown or spoken. `{name}` marks where a value goes. */
export type Messages = Readonly<typeof ENGLISH>;

export type MessageKey = keyof Messages;
