export const HINT_ENGLISH = {
  hint: 'Hint',
  hintAdvice: 'Hint: {direction}',
  hintWatch: 'Watch',
  hintStop: 'Stop',
  hintSpeed: 'Speed {speed}',
  hintWatching: 'The solver is playing a copy of your game.',
  hintCopy: 'This is the solver’s copy. It is not saved.',
  analysisFailed: 'The moves could not be rated.',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

/** Every text of `<tm-hint>`, shown or spoken. It shares the keys that do not begin with `hint`. */
export type HintMessages = Readonly<typeof HINT_ENGLISH>;
