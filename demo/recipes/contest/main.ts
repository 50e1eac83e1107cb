// The element counts the moves, the page shows the clock, and the server judges both.
import type { TileMergeGame } from 'tile-merge-game';
import { withStorage } from 'tile-merge-game/page';
import { NoServer, Refusal } from '../api.js';
import { find } from '../page.js';
import { Attempt } from './attempt.js';
import { EarlierRounds } from './earlier-rounds.js';
import { showLeaderboard } from './leaderboard.js';
import { describeFailure, KEPT, OVERRULED, resultOf, UNREACHABLE, warningOf } from './texts.js';

/** Holds the attempt's id, so that a reload or another tab goes on with it. */
const ATTEMPT_KEY = 'tile-merge-example:attempt';
const DURATION_MS = 120_000;
const NOTICE_MS = 6000;

const game = find<TileMergeGame>('tile-merge-game');
const form = find<HTMLFormElement>('#entry');
const nameField = find<HTMLInputElement>('#name');
const earlierRounds = new EarlierRounds(refreshLeaderboard);

let attempt: Attempt | undefined;
/** The id that this tab last found in storage, or put there. */
let storedId: string | undefined;
/** Counts the calls of `open`, since only the answer to the newest one is shown. */
let timesOpened = 0;
/** When a practice round ends. Those are played where the page has no server. */
let practiceEndsAt: number | undefined;
/** What the banner says for a while, if nothing is wrong. */
let notice = { text: '', until: 0 };

// The pictures are read from the legend in the HTML, so that they are listed only once.
const pictures = [...document.querySelectorAll<HTMLImageElement>('#legend img')];
game.faces = Object.fromEntries(
  pictures.map(({ src, nextElementSibling: label }, index) => [
    2 ** (index + 1),
    { src, alt: label?.textContent ?? '' },
  ]),
);

/** Shows a line above the page, with a button if there is something to do. With no text it goes. */
function showBanner(text = '', label = '', action?: () => void): void {
  // Setting the same text again would have it read out again.
  if (find('#banner-text').textContent !== text) find('#banner-text').textContent = text;
  find('#banner').hidden = !text;
  Object.assign(find('#banner button'), { hidden: !action, textContent: label, onclick: action });
}

function showNotice(text: string): void {
  notice = { text, until: Date.now() + NOTICE_MS };
  showWarning();
}

function show(next: Attempt, isFromOtherTab: boolean): void {
  const { seed, record, moves, rank } = next.status;
  attempt = next;
  // Each seed has its own save, which brings back the board after a reload, and its own best score.
  const best = game.seed ? game.best : 0;
  game.seed = seed;
  // Another tab's saves can arrive after the server's answer, and must not be written over.
  const isSaveBehind = !isFromOtherTab && moves > game.game.moves;
  game.restore(rank || isSaveBehind ? record : game.record, { best });
  game.play();
  if (rank) game.end();
  next.onOverruled = () => {
    showNotice(OVERRULED);
    game.restore(next.status.record);
    if (next.status.rank) game.end();
  };
  showResult();
}

/**
 * Resumes the attempt with this id, or starts one. The game is paused, with its tiles hidden, until
 * the server has answered.
 */
async function open(id?: string, isFromOtherTab = false): Promise<void> {
  const turn = ++timesOpened;
  const hasKeptScore = attempt && earlierRounds.add(attempt);
  attempt = undefined;
  practiceEndsAt = undefined;
  game.paused = true;
  showBanner();
  try {
    const next = await (id ? Attempt.resume(id) : Attempt.start());
    if (turn !== timesOpened) return;
    if (!id) storeNewAttempt(next.status.id);
    show(next, isFromOtherTab);
    showNotice(hasKeptScore && !isFromOtherTab ? KEPT : '');
  } catch (error) {
    if (turn !== timesOpened) return;
    if (error instanceof NoServer && !id) {
      practiceEndsAt = Date.now() + DURATION_MS;
    } else if (error instanceof Refusal && id) {
      withStorage((storage) => storage.removeItem(ATTEMPT_KEY));
      // Only starting afresh brings back the title.
      if (game.phase !== 'title') return location.reload();
      showBanner('The contest no longer knows your last round.');
    } else {
      const text = error instanceof Refusal ? `${error.message}.` : UNREACHABLE;
      return showBanner(text, 'Retry', () => open(id, isFromOtherTab).then(() => game.focus()));
    }
  }
  game.paused = false;
  tick();
  refreshLeaderboard();
  resumeEarlierRounds();
  if (game.phase === 'over') focusResult();
}

function storeNewAttempt(id: string): void {
  game.clearSaved();
  withStorage((storage) => {
    storage.setItem(ATTEMPT_KEY, id);
    storedId = id;
  });
}

function resumeAttempt({ isFromOtherTab = false } = {}): void {
  const id = withStorage((storage) => storage.getItem(ATTEMPT_KEY));
  if (!id || id === storedId) return;
  storedId = id;
  open(id, isFromOtherTab);
}

function resumeEarlierRounds(): void {
  earlierRounds.resume(attempt?.status.id);
}

function tick(): void {
  const msLeft = attempt?.msLeft ?? (practiceEndsAt ? practiceEndsAt - Date.now() : DURATION_MS);
  const seconds = Math.max(0, Math.ceil(msLeft / 1000));
  find('#clock').textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  find('#clock').classList.toggle('urgent', seconds <= 10);
  find('#time-warning').textContent = seconds && seconds <= 10 ? 'Ten seconds left' : '';
  if (!seconds) game.end();
}

async function sendMoves(): Promise<void> {
  const sending = attempt;
  if (!sending) return;
  // The board may also have moved on in another tab, or before a reload.
  sending.notePlayed(game.record, game.game.moves);
  const { problem, status } = sending;
  await sending.sendMoves();
  if (sending !== attempt) return;
  if (sending.problem !== problem || sending.status !== status) showResult();
  showWarning();
}

/** Says what is wrong while there is still time to do something about it. */
function showWarning(): void {
  if (!attempt) return;
  if (game.phase === 'over') showBanner();
  else if (attempt.problem === 'unknown') {
    showBanner(warningOf(attempt), 'New round', () => {
      game.newGame();
      game.focus();
    });
  } else showBanner(warningOf(attempt) || (Date.now() < notice.until ? notice.text : ''));
}

function showResult(failure = ''): void {
  const isEnterable = attempt && !attempt.status.rank && attempt.problem !== 'unknown';
  find('#fields').hidden = !isEnterable;
  find('#note').textContent =
    failure || (attempt ? resultOf(attempt, game.score) : 'That was a practice round.');
}

/** Focuses the form. With focus on the game, Enter or a space in a name would press Try again. */
async function focusResult(): Promise<void> {
  await game.updateComplete;
  (find('#fields').hidden ? find('#note') : nameField).focus({ preventScroll: true });
}

function refreshLeaderboard(ownRank = attempt?.status.rank): void {
  void showLeaderboard(ownRank);
}

// Start and Try again are the element's own buttons. Each asks the server for a new attempt.
game.addEventListener('phase-change', ({ detail }) => {
  const isUnderWay = attempt || practiceEndsAt || game.paused;
  if (detail.phase === 'playing' && !isUnderWay) open();
});
game.addEventListener('game-change', ({ detail }) => {
  if (detail.cause === 'new') open();
  if (detail.cause === 'move') sendMoves();
});
game.addEventListener('game-over', () => {
  showResult();
  showWarning();
  focusResult();
});

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const entering = attempt;
  const wasLate = entering?.problem === 'late';
  await sendMoves();
  if (!entering || entering !== attempt) return;
  // A score that is lower than the board's is entered only once the player has been told.
  const isNewlyLate = entering.problem === 'late' && !wasLate;
  if (entering.problem === 'offline' || isNewlyLate) return showResult();
  try {
    await entering.enter(nameField.value);
    showResult();
    refreshLeaderboard();
    focusResult();
  } catch (error) {
    showResult(describeFailure(error));
  }
});

addEventListener('storage', () => resumeAttempt({ isFromOtherTab: true }));
document.addEventListener('visibilitychange', async () => {
  if (document.hidden) return;
  // A page that comes back through Back has missed the storage events.
  resumeAttempt({ isFromOtherTab: true });
  // Another tab may have entered the attempt.
  await attempt?.refresh().catch(() => {});
  showResult();
  refreshLeaderboard();
  resumeEarlierRounds();
});
setInterval(() => {
  if (game.phase !== 'over') tick();
}, 200);
setInterval(() => {
  sendMoves();
  earlierRounds.sendMoves();
}, 1000);
showResult();
resumeAttempt();
if (!game.paused) {
  refreshLeaderboard();
  resumeEarlierRounds();
}
