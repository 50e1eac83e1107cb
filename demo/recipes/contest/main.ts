// The element counts the moves, the page shows the clock, and the server judges both.
import { NoServer, Refusal } from '../api.js';
import { find, withStorage, type TileMergeGame } from '../page.js';
import { Attempt } from './attempt.js';
import { showLeaderboard } from './leaderboard.js';

/** Holds the attempt's id, so that a reload or another tab goes on with it. */
const ATTEMPT_KEY = 'tile-merge-example:attempt';
const DURATION_MS = 120_000;
const OFFLINE = 'We cannot reach the contest. Please send it again.';

const game = find<TileMergeGame>('tile-merge-game');
const form = find<HTMLFormElement>('#entry');
const nameField = find<HTMLInputElement>('#name');

let attempt: Attempt | undefined;
/** When a practice round ends. Those are played where the page has no server. */
let practiceEndsAt: number | undefined;

// The legend is the one list of pictures.
const pictures = [...document.querySelectorAll<HTMLImageElement>('#legend img')];
game.faces = Object.fromEntries(
  pictures.map(({ src, nextElementSibling: label }, index) => [
    2 ** (index + 1),
    { src, alt: label?.textContent ?? '' },
  ]),
);

function show(next: Attempt): void {
  const { id, seed, record, moves, rank } = next.status;
  attempt = next;
  withStorage((storage) => storage.setItem(ATTEMPT_KEY, id));
  // Each seed has its own save, which brings back the board after a reload, and its own best score.
  const best = game.seed ? game.best : 0;
  game.seed = seed;
  game.restore(moves > game.game.moves ? record : game.record, { best });
  game.play();
  if (rank) game.end();
  showResult();
}

/** Keeps the board veiled until the server has answered. */
async function open(getAttempt: () => Promise<Attempt>): Promise<void> {
  attempt = undefined;
  practiceEndsAt = undefined;
  game.paused = true;
  find('#offline').hidden = true;
  try {
    show(await getAttempt());
  } catch (error) {
    if (error instanceof NoServer) {
      if (game.phase !== 'title') practiceEndsAt = Date.now() + DURATION_MS;
    } else if (error instanceof Refusal) {
      // The server no longer knows the attempt. Starting afresh brings back the title.
      withStorage((storage) => storage.removeItem(ATTEMPT_KEY));
      return location.reload();
    } else {
      find('#retry').onclick = () => open(getAttempt).then(() => game.focus());
      find('#offline').hidden = false;
      return;
    }
  }
  game.paused = false;
  tick();
  refreshLeaderboard();
  if (game.phase === 'over') focusResult();
}

async function startAttempt(): Promise<Attempt> {
  const next = await Attempt.start();
  game.clearSaved();
  return next;
}

function resumeAttempt(): void {
  const id = withStorage((storage) => storage.getItem(ATTEMPT_KEY));
  if (id && id !== attempt?.status.id) open(() => Attempt.resume(id));
}

function tick(): void {
  const msLeft = attempt?.msLeft ?? (practiceEndsAt ? practiceEndsAt - Date.now() : DURATION_MS);
  const seconds = Math.max(0, Math.ceil(msLeft / 1000));
  find('#clock').textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  find('#clock').classList.toggle('urgent', seconds <= 10);
  find('#time-warning').textContent = seconds && seconds <= 10 ? 'Ten seconds left' : '';
  if (!seconds) game.end();
}

/** Each record holds all the moves before it, so the next request makes up for one that fails. */
async function sendMoves(): Promise<void> {
  if (!attempt || attempt.isClosed || game.game.moves <= attempt.status.moves) return;
  await attempt.sendMoves(game.record);
  showResult();
}

function describeResult(): string {
  if (!attempt) return 'That was a practice round.';
  const { rank, score } = attempt.status;
  const points = `${score.toLocaleString('en')} points`;
  if (rank) return `You are number ${rank}, with ${points}.`;
  const isCutShort = attempt.isClosed && score !== game.score;
  return isCutShort ? `Your last moves reached us too late, so ${points} count.` : '';
}

function showResult(problem = ''): void {
  find('#fields').hidden = !attempt || Boolean(attempt.status.rank);
  find('#note').textContent = problem || describeResult();
}

/** On the game itself, Enter or a space in a name would press Try again. */
async function focusResult(): Promise<void> {
  await game.updateComplete;
  (find('#fields').hidden ? find('#note') : nameField).focus({ preventScroll: true });
}

function refreshLeaderboard(): void {
  showLeaderboard(attempt?.status.rank).catch((error) => {
    if (error instanceof NoServer) find('#no-server').hidden = false;
  });
}

// Start and Try again are the element's own buttons. Each asks the server for a new attempt.
game.addEventListener('phase-change', ({ detail }) => {
  const isUnderWay = attempt || practiceEndsAt || game.paused;
  if (detail.phase === 'playing' && !isUnderWay) open(startAttempt);
});
game.addEventListener('game-change', ({ detail }) => {
  if (detail.cause === 'new') open(startAttempt);
  if (detail.cause === 'move') sendMoves().catch(() => {});
});
game.addEventListener('game-over', () => {
  showResult();
  focusResult();
});

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  try {
    await sendMoves();
    await attempt?.enter(nameField.value);
    showResult();
    refreshLeaderboard();
    focusResult();
  } catch (error) {
    showResult(error instanceof Refusal ? `${error.message}.` : OFFLINE);
  }
});

addEventListener('storage', resumeAttempt);
document.addEventListener('visibilitychange', async () => {
  if (document.hidden) return;
  // Another tab may have entered the attempt.
  await attempt?.refresh().catch(() => {});
  showResult();
  refreshLeaderboard();
});
setInterval(() => {
  if (game.phase !== 'over') tick();
}, 200);
setInterval(() => sendMoves().catch(() => {}), 1000);
showResult();
resumeAttempt();
if (!game.paused) refreshLeaderboard();
