/** The texts of the controls, which `<tm-review>` has too. */
export const VIEWER_ENGLISH = {
  replayPosition: 'Position in the game',
  replayMoveOf: 'Move {move} of {moves}',
  replayPlay: 'Play',
  replayPause: 'Pause',
  replayBack: 'One move back',
  replayForward: 'One move forward',
  replaySpeed: 'Speed {speed}',
  replayBadRecord: 'This game cannot be shown.',
  score: 'Score',
  scoreSoFar: 'Score {score}',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

export const REPLAY_ENGLISH = {
  ...VIEWER_ENGLISH,
  replayName: 'Replay',
  replayMove: 'Move',
  replayPlayed: 'Played',
  replayStart: 'Start',
};

export type ViewerKey = keyof typeof VIEWER_ENGLISH;

/** Every text of `<tm-replay>`, shown or spoken. The score and the directions are the game's own keys. */
export type ReplayMessages = { readonly [Key in keyof typeof REPLAY_ENGLISH]: string };
