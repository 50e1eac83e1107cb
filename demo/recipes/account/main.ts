import type { TileMergeGame } from 'tile-merge-game';
import { guardPresses } from 'tile-merge-game/page';
import { find } from '../page.js';
import { Sync, type SavedGame, type SyncState } from './sync.js';

const TEXTS: Record<SyncState, string> = {
  saved: 'Saved online',
  saving: 'Saving…',
  conflict: '',
  offline: 'Offline, retrying',
  refused: 'Not saved',
  'no-server': 'Not saved',
};

const game = find<TileMergeGame>('tile-merge-game');
const dialog = find<HTMLDialogElement>('dialog');
// The name stands in for your site's sign-in.
const player = new URLSearchParams(location.search).get('player')?.trim() || 'Guest';
let state: SyncState | undefined;
/** The dialog opens by itself once for each conflict. After that, the Choose button opens it. */
let hasAsked = false;
let shownOthers = '';

const countOf = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const describe = ({ score, moves }: SavedGame): string =>
  `${countOf(score, 'point')}, ${countOf(moves, 'move')}`;

function onState(next: SyncState, reason = ''): void {
  // A move is no sign that a problem is over.
  if (next === 'saving' && state !== 'saved') return showConflict();
  state = next;
  // The first answer, or the lack of one, lets play begin.
  game.paused = false;
  find('#sync').textContent = TEXTS[state];
  find('#sync').dataset.state = state;
  const alert = state === 'offline' ? TEXTS.offline : reason;
  if (find('#sync-alert').textContent !== alert) find('#sync-alert').textContent = alert;
  find('#refusal').textContent = reason && `Nothing is saved. ${reason}.`;
  find('#no-server').hidden = state !== 'no-server';
  showConflict();
  showOthers();
}

function showConflict(): void {
  const { conflict } = sync;
  find('#choose').hidden = !conflict;
  if (conflict) {
    find('#mine').textContent = describe(conflict.mine);
    find('#theirs').textContent = describe(conflict.theirs);
    // The server must have this page's game before the board may show another.
    find<HTMLButtonElement>('[value=theirs]').disabled = sync.hasUnsentMoves;
    if (!hasAsked) dialog.showModal();
  } else dialog.close();
  hasAsked = Boolean(conflict);
}

function showOthers(): void {
  const others = sync.conflict || state === 'offline' ? [] : sync.others;
  // Drawing the same list again would take the focus from its button.
  const records = others.map(({ record }) => record).join();
  if (records === shownOthers) return;
  shownOthers = records;
  const buttons = others.map((other) => {
    const button = document.createElement('button');
    button.textContent = describe(other);
    button.onclick = () => {
      sync.switchTo(other);
      game.focus();
    };
    return button;
  });
  find('#other-games').replaceChildren(...buttons);
  find('#others').hidden = !buttons.length;
}

// The second click of a double click would land on the game that was just put away.
guardPresses(find('#other-games'));
find('#player').textContent = player;
game.paused = true;
const sync = new Sync(game, player, onState);
sync.run();

find('#choose').addEventListener('click', () => dialog.showModal());
// Keys that were meant for the game would scroll it out of sight behind the dialog.
find('#conflict').addEventListener('keydown', (event) => {
  if (event.key === ' ' || event.key.startsWith('Arrow')) event.preventDefault();
});
// Escape closes the dialog with no submit event, and so decides nothing.
dialog.addEventListener('submit', ({ submitter }) => {
  const { value } = submitter as HTMLButtonElement;
  if (value === 'mine' || value === 'theirs') sync.choose(value);
});
dialog.addEventListener('close', () => game.focus({ preventScroll: true }));

addEventListener('beforeunload', (event) => {
  if (sync.hasUnsentMoves && state !== 'saving' && state !== 'no-server') event.preventDefault();
});
