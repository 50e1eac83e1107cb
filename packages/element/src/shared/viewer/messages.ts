/** The texts of the controls, which `<tm-replay>` and `<tm-review>` share. */
export const VIEWER_ENGLISH = {
  /** Spoken only. The name of the slider. */
  replayPosition: 'Position in the game',
  /** Spoken only. The value of the slider. */
  replayMoveOf: 'Move {move} of {moves}',
  /** A tooltip. */
  replayPlay: 'Play',
  /** A tooltip. */
  replayPause: 'Pause',
  /** A tooltip. */
  replayBack: 'One move back',
  /** A tooltip. */
  replayForward: 'One move forward',
  /** The tooltip of the speed button. */
  replaySpeed: 'Speed {speed}',
  /** Shown when `record` is not valid. */
  replayBadRecord: 'This game cannot be shown.',
  score: 'Score',
  /** Spoken in a replay, and shown in a review. */
  scoreSoFar: 'Score {score}',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

export type ViewerKey = keyof typeof VIEWER_ENGLISH;
