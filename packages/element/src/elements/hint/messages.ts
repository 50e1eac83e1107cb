export const HINT_ENGLISH = {
  hint: 'Hint',
  hintAdvice: 'Hint: {direction}',
  hintWatch: 'Watch',
  hintStop: 'Stop',
  hintSpeed: 'Speed {speed}',
  hintWatching: 'The solver is playing a copy of your game.',
  hintCopy: 'This is the solver’s copy. It is not saved.',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

/** Every text of `<tm-hint>`, shown or spoken. The directions are the game's own keys. */
export type HintMessages = Readonly<typeof HINT_ENGLISH>;
