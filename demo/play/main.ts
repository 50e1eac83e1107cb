import { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { fillInTexts, followLanguage } from '../text/page-text.js';
import { offerAppearance } from './appearance.js';
import { offerHints } from './hints.js';
import { offerModes } from './modes.js';
import { offerNotices } from './notice.js';
import { returnFocusAfterPicks } from './pickers.js';
import { showReplayPanel } from './replay-panel.js';
import { Replay } from './replay.js';
import { offerSharing, openSharedLinks } from './share.js';
import { showStatistics } from './statistics.js';

const game = byId('game', TileMergeGame);
const replay = new Replay(game);

followLanguage(fillInTexts);
offerNotices();
offerAppearance(game);
// A new setup sends a guest away, so the mode comes before the link.
offerModes(game);
returnFocusAfterPicks(game);
offerHints(game);
offerSharing(game);
showStatistics(game);
showReplayPanel(replay, game);
openSharedLinks(replay);
