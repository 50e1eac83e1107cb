export const HINT_ENGLISH = {
  /** The Hint button. */
  hint: 'Hint',
  /** Spoken only, when the hint arrives. */
  hintAdvice: 'Hint: {direction}',
  /** The button that lets the solver play. */
  hintWatch: 'Watch',
  /** That button while the solver plays. */
  hintStop: 'Stop',
  /** The tooltip of the speed button. */
  hintSpeed: 'Speed {speed}',
  hintWatching: 'The solver is playing a copy of your game.',
  /** Shown once the solver has stopped, while its game is on the board. */
  hintCopy: 'This is the solver’s copy. It is not saved.',
  /** Shown if the solver fails. */
  analysisFailed: 'The moves could not be rated.',
  /** The four directions replace "Hint" on the button while it shows a hint. */
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

/** Every text of `<tm-hint>`, shown or spoken. Keys without the `hint` prefix are shared. */
export type HintMessages = Readonly<typeof HINT_ENGLISH>;
