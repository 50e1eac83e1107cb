import type { TileMergeGame } from 'tile-merge-game';
import type { TileMergeDaily } from 'tile-merge-game/daily';
import 'tile-merge-game/daily';
import { withStorage } from 'tile-merge-game/page';
import { TIMEOUT_MS } from '../api.js';
import { find } from '../page.js';
import { Account, storageKeyOf, type SyncState } from './account.js';
import { followLatestGame, listGames } from './games.js';
import { LastPlay } from './last-play.js';

/** A name under this key stands in for your site's session. */
const PLAYER_KEY = 'tile-merge-example:player';

const TEXTS: Record<SyncState, string> = {
  saved: 'Saved online',
  saving: 'Saving…',
  offline: 'Offline, retrying',
  refused: 'Saved here only',
  'no-server': 'Saved here only',
};

const signedIn = (): string => withStorage((storage) => storage.getItem(PLAYER_KEY)) ?? '';

const signInForm = find('#sign-in');

/** Each reader gets a new page, so that nothing of the last one is in it. */
function signIn(player: string): void {
  const isStored = withStorage((storage) => {
    storage.setItem(PLAYER_KEY, player);
    return true;
  });
  if (isStored) location.reload();
  else find('#blocked').hidden = false;
}

/** Calls back when another tab signs in or out. A page that comes back through Back has missed that. */
function watchPlayer(player: string, onChange: () => void, signal?: AbortSignal): void {
  for (const type of ['storage', 'pageshow'])
    addEventListener(type, () => signedIn() === player || onChange(), { signal });
}

/** It loads nothing, since a reader may sign out with no network. */
function showSignIn(): void {
  find('main').replaceChildren(signInForm);
  find('main').inert = false;
  signInForm.hidden = false;
  scrollTo(0, 0);
  find('#sync-alert').textContent = '';
  find('form').addEventListener('submit', (event) => {
    event.preventDefault();
    signIn(find<HTMLInputElement>('input').value.normalize().replace(/\s+/g, ' ').trim());
  });
  watchPlayer('', () => location.reload());
}

function showState(state: SyncState, reason = ''): void {
  find('#sync').textContent = TEXTS[state];
  find('#sync').dataset.state = state;
  const alert = state === 'offline' ? TEXTS.offline : reason;
  if (find('#sync-alert').textContent !== alert) find('#sync-alert').textContent = alert;
  find('#refusal').textContent = reason && `Your games are not being sent. ${reason}.`;
  find('#no-server').hidden = state !== 'no-server';
  if (state === 'saved') find('#unsent').hidden = true;
}

function showGames(player: string): void {
  const page = document.importNode(find<HTMLTemplateElement>('#signed-in').content, true);
  for (const each of page.querySelectorAll('#classic, tm-daily'))
    each.setAttribute('storage-key', storageKeyOf(player));
  find('main').replaceChildren(page);
  find('#player').textContent = player;

  const game = find<TileMergeGame>('#classic');
  const daily = find<TileMergeDaily>('tm-daily');
  const showMode = (): void => {
    const isDaily = location.hash.startsWith('#daily');
    [game.hidden, daily.hidden] = [isDaily, !isDaily];
    for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a'))
      link.setAttribute('aria-current', (link.hash === '#daily') === isDaily ? 'page' : 'false');
    (isDaily ? daily : game).focus({ preventScroll: true });
  };
  const visit = new AbortController();
  addEventListener('hashchange', showMode, { signal: visit.signal });
  showMode();

  const account = new Account(player, showState);
  const { history } = account;
  history.keep(game, { resume: true });
  const lastPlay = new LastPlay();
  followLatestGame(history, game, lastPlay);
  listGames(history, game, () => {
    lastPlay.noteChoice();
    location.hash = 'classic';
    showMode();
    scrollTo(0, 0);
  });
  void account.run();

  const signOut = async (): Promise<void> => {
    if (visit.signal.aborted) return;
    visit.abort();
    // Nothing may be played, and so stored again, from here on.
    find('main').inert = true;
    for (const each of document.querySelectorAll('tile-merge-game')) each.clearSaved();
    lastPlay.forgetChoice();
    const isErased = await account.erase().then(
      () => true,
      () => false,
    );
    if (signedIn() === player) withStorage((storage) => storage.removeItem(PLAYER_KEY));
    if (signedIn()) return location.reload();
    showSignIn();
    find('#not-erased').hidden = isErased;
  };
  find('#sign-out').addEventListener('click', async () => {
    find('main').inert = true;
    showState('saving');
    // Requests queue, so a server that hangs would hold the page for several timeouts.
    const tooLate = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, false));
    const isSent = await Promise.race([account.sendAll(), tooLate]);
    if (isSent || history.games().length === 0) return signOut();
    find('main').inert = false;
    find('#unsent').hidden = false;
    find('#unsent').focus();
  });
  find('#discard').addEventListener('click', signOut);
  // Each tab erases, since an answer may have reached it just before it heard of the sign-out.
  watchPlayer(player, signOut, visit.signal);
}

const player = signedIn();
if (player) showGames(player);
else showSignIn();
