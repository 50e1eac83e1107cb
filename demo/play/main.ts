import { TileMergeGame } from '../../packages/element/src/index.js';
import { canReview } from '../data/days.js';
import { recordGames } from '../data/recorder.js';
import { byId } from '../page/by-id.js';
import { fillInTexts, subscribeToLanguage } from '../text/page-text.js';
import { setUpAppearance } from './appearance.js';
import { setUpDailyBar } from './daily-bar.js';
import { setUpDialogs } from './dialogs.js';
import { setUpFeedback } from './feedback.js';
import { setUpHints } from './hints.js';
import { setUpInstallButton } from './install.js';
import { setUpKeys } from './keys.js';
import { setUpLinks } from './links.js';
import { Modes } from './modes.js';
import { loadOrWarn, setUpNotices } from './notice.js';
import { Viewer } from './viewer.js';

/** A visitor who makes no move still gets the offline files after this long. */
const IDLE_MS = 4000;

const game = byId('game', TileMergeGame);
// This listens first, so that every other listener finds the move stored.
recordGames(game);
const modes = new Modes(game);
const viewer = new Viewer(modes);

async function openHistory(tab?: 'calendar'): Promise<void> {
  const loaded = await loadOrWarn(import('./history-dialog.js'));
  loaded?.openHistoryDialog(modes, viewer, tab);
}

async function openShare(): Promise<void> {
  const loaded = await loadOrWarn(import('./share-dialog.js'));
  loaded?.openShareDialog(modes);
}

function onClick(id: string, listener: () => void): void {
  byId(id, HTMLElement).addEventListener('click', () => listener());
}

function showReviewButton(): void {
  const isOffered = game.phase === 'over' && canReview(game.game.setup, game.game.moves);
  byId('review-result', HTMLElement).hidden = !isOffered;
}

function firstMoveOrIdle(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, IDLE_MS);
    game.addEventListener('game-change', ({ detail }) => {
      if (detail.cause === 'move') resolve();
    });
  });
}

subscribeToLanguage(fillInTexts);
setUpNotices();
setUpLinks(modes, viewer);
setUpAppearance(game);
setUpDialogs(game);
setUpDailyBar(modes, () => openHistory('calendar'));
setUpKeys(game);
setUpHints(game);
setUpFeedback(game);
setUpInstallButton();
onClick('open-settings', () => byId('settings-dialog', HTMLDialogElement).showModal());
onClick('open-history', openHistory);
onClick('share', openShare);
onClick('share-result', openShare);
onClick('review-result', () => viewer.showReview(game.game));
game.addEventListener('game-change', showReviewButton);
showReviewButton();

firstMoveOrIdle()
  .then(() => import('./housekeeping.js'))
  .then(
    ({ startHousekeeping }) => startHousekeeping(modes),
    // The player asked for nothing, so a failed download needs no notice. The next visit tries again.
    () => undefined,
  );
