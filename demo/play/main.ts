import { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { fillInTexts, subscribeToLanguage } from '../text/page-text.js';
import { setUpAppearance } from './appearance.js';
import { setUpHints } from './hints.js';
import { setUpKeys } from './keys.js';
import { setUpModes } from './modes.js';
import { setUpNotices } from './notice.js';
import { setUpDialogs } from './dialogs.js';
import { setUpReplayPanel } from './replay-panel.js';
import { Replay } from './replay.js';
import { setUpSharing, setUpSharedLinks } from './share.js';
import { setUpStatistics } from './statistics.js';

const game = byId('game', TileMergeGame);
const replay = new Replay(game);

subscribeToLanguage(fillInTexts);
setUpNotices();
setUpAppearance(game);
// Changing the setup closes a loaded game, so set the mode before opening a link.
setUpModes(game);
setUpDialogs(game);
for (const name of ['settings', 'history']) {
  const dialog = byId(`${name}-dialog`, HTMLDialogElement);
  byId(`open-${name}`, HTMLElement).addEventListener('click', () => dialog.showModal());
}
setUpKeys(game);
setUpHints(game);
setUpSharing(game);
setUpStatistics(game);
setUpReplayPanel(replay, game);
setUpSharedLinks(replay);
