/** The texts that a whole translation must have. */
const REQUIRED = {
  name: 'Tile Merge',
  intro: 'Slide the tiles. Two alike merge into one. Reach {target}.',
  start: 'Press Space or click to start',
  startTouch: 'Tap to start',
  continue: 'Continue',
  score: 'Score',
  best: 'Best',
  newGame: 'New game',
  undo: 'Undo',
  backToPrevious: 'Back to last game',
  backToOwn: 'Back to my game',
  guest: 'Guest game, not saved.',
  help: 'Arrow keys or WASD to move',
  helpTouch: 'Swipe or tap the arrows',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
  won: 'You made {target}!',
  scoreSoFar: 'Score {score}',
  keepPlaying: 'Keep playing',
  over: 'Game over',
  finalScore: 'Final score {score}',
  tryAgain: 'Try again',
  /** The name of the board and of its table, for screen readers. */
  board: 'Board, {size} by {size}',
  boardHelp: 'Keys 1 to {size} read a row.',
  empty: 'empty',
  row: 'Row {row}: {tiles}.',
  merged: 'Merged {tiles}.',
  spawned: 'New {tile}, row {row}, column {column}.',
  blocked: 'Nothing moved.',
  undone: 'Undone.',
  dealt: 'New game.',
  resumed: 'Your game.',
  /** A tile too small for its number: `{count}` times 1024, 1024² or 1024³. */
  kilo: '{count}K',
  mega: '{count}M',
  giga: '{count}G',
};

/** Every new text goes here, so that a translation that was whole goes on compiling. */
const OPTIONAL = {
  notSaved: 'Your game is not being saved.',
  movesLeft: 'Moves left: {count}',
  paused: 'Paused',
  helpArrows: 'Arrow keys to move',
  largestTile: 'Largest tile',
  moves: 'Moves',
  newBest: 'New best!',
};

export const ENGLISH = { ...REQUIRED, ...OPTIONAL };

export const HINT_ENGLISH = {
  hint: 'Hint',
  hintAdvice: 'Hint: {direction}',
  hintWatch: 'Watch',
  hintStop: 'Stop',
  hintSpeed: 'Speed {speed}',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

type Texts<Keyed> = { readonly [Key in keyof Keyed]: string };

/** Every text of the game, shown or spoken. `{name}` marks where a value goes. */
export type Messages = Texts<typeof REQUIRED> & Partial<Texts<typeof OPTIONAL>>;

/** Every text of `<tm-hint>`, shown or spoken. The directions are the game's own keys. */
export type HintMessages = Texts<typeof HINT_ENGLISH>;

/** A whole translation. The same object serves the game and `<tm-hint>`. */
export type Locale = Messages & HintMessages;

/** Our own translations leave no text out. */
export type FullLocale = Required<Locale>;

export type MessageKey = keyof typeof ENGLISH;
