import { find, type TileMergeGame } from '../page.js';
import { Sync, type Save, type SyncState } from './sync.js';

const TEXTS: Record<SyncState, string> = {
  saved: 'Saved online',
  saving: 'Saving…',
  offline: 'Offline, retrying',
  'no-server': 'Not saved',
};

const game = find<TileMergeGame>('tile-merge-game');
const dialog = find<HTMLDialogElement>('dialog');
// The name stands in for your site's sign-in.
const player = new URLSearchParams(location.search).get('player')?.trim() || 'Guest';
let state: SyncState | undefined;

function onState(next: SyncState): void {
  // A move made while offline is no sign that saving works again.
  if (next === 'saving' && (state === 'offline' || state === 'no-server')) return;
  state = next;
  // The first answer, or the lack of one, lets play begin.
  game.paused = false;
  find('#sync').textContent = TEXTS[state];
  find('#sync').dataset.state = state;
  find('#sync-alert').textContent = state === 'offline' ? TEXTS.offline : '';
  find('#no-server').hidden = state !== 'no-server';
}

function prefersOther(other: Save): Promise<boolean> {
  const describe = ({ score = 0, moves = 0 }): string =>
    `${score} points, ${moves} ${moves === 1 ? 'move' : 'moves'}`;
  find('#mine').textContent = describe(game.game);
  find('#theirs').textContent = describe(other);
  // Escape leaves this value as it is, and so keeps the game on the board.
  dialog.returnValue = 'mine';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === 'theirs');
  });
}

find('#player').textContent = player;
game.paused = true;
const sync = new Sync(game, player, { onState, prefersOther });
sync.run();

addEventListener('beforeunload', (event) => {
  if (sync.hasUnsavedMoves && (state === 'offline' || dialog.open)) event.preventDefault();
});
