/** The texts of the controls, which `<tm-replay>` and `<tm-review>` share. */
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

export type ViewerKey = keyof typeof VIEWER_ENGLISH;
