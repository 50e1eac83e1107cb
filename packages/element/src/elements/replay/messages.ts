import { VIEWER_ENGLISH } from '../../shared/viewer/messages.js';

export const REPLAY_ENGLISH = {
  ...VIEWER_ENGLISH,
  /** Spoken only. The name of the element. */
  replayName: 'Replay',
  /** The label of the move counter. */
  replayMove: 'Move',
  /** The label of the last move's direction. */
  replayPlayed: 'Played',
  /** Spoken only, in place of a direction before the first move. */
  replayStart: 'Start',
  /** A tooltip. */
  replayNextComment: 'Next comment',
  /** Fills the comment box at a move that has no comment. */
  replayCommentAt: 'The next comment is at move {move}.',
};

/** Every text of `<tm-replay>`, shown or spoken. The score and the directions are the game's own keys. */
export type ReplayMessages = { readonly [Key in keyof typeof REPLAY_ENGLISH]: string };
