import { VIEWER_ENGLISH } from '../../shared/viewer/messages.js';

export const REPLAY_ENGLISH = {
  ...VIEWER_ENGLISH,
  replayName: 'Replay',
  replayMove: 'Move',
  replayPlayed: 'Played',
  replayStart: 'Start',
  replayNextComment: 'Next comment',
  replayCommentAt: 'The next comment is at move {move}.',
};

/** Every text of `<tm-replay>`, shown or spoken. The score and the directions are the game's own keys. */
export type ReplayMessages = { readonly [Key in keyof typeof REPLAY_ENGLISH]: string };
