import type { TileMergeGame } from 'tile-merge-game';
import type { TileMergeDaily } from 'tile-merge-game/daily';
import 'tile-merge-game/daily';
import { withStorage } from 'tile-merge-game/page';
import { find } from '../page.js';
import { Account, storageKeyOf, type SyncState } from './account.js';
import { followLatestGame, listGames } from './games.js';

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

/** A new page is the surest way to leave nothing of one reader on screen for the next. */
function changePlayer(player: string): void {
  const isChanged = withStorage((storage) => {
    if (player) storage.setItem(PLAYER_KEY, player);
    else storage.removeItem(PLAYER_KEY);
    return true;
  });
  if (isChanged) location.reload();
  else find('#blocked').hidden = false;
}

/** Calls back when another tab signs in or out. A page that comes back through Back has missed that. */
function watchPlayer(player: string, onChange: () => void): void {
  for (const type of ['storage', 'pageshow'])
    addEventListener(type, () => signedIn() === player || onChange());
}

function showSignIn(): void {
  find('#sign-in').hidden = false;
  find('form').addEventListener('submit', (event) => {
    event.preventDefault();
    changePlayer(find<HTMLInputElement>('input').value.normalize().replace(/\s+/g, ' ').trim());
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
      link.ariaCurrent = (link.hash === '#daily') === isDaily ? 'page' : null;
    (isDaily ? daily : game).focus({ preventScroll: true });
  };
  addEventListener('hashchange', showMode);
  showMode();

  const account = new Account(player, showState);
  const { history } = account;
  history.keep(game, { resume: true });
  followLatestGame(history, game);
  listGames(history, game, () => {
    location.hash = 'classic';
    showMode();
    scrollTo(0, 0);
  });
  void account.run();

  const erase = async (): Promise<void> => {
    // Nothing may be played, and so stored again, from here on.
    find('main').inert = true;
    for (const each of document.querySelectorAll('tile-merge-game')) each.clearSaved();
    await account.erase();
  };
  const signOut = (): Promise<void> => erase().finally(() => changePlayer(''));
  find('#sign-out').addEventListener('click', async () => {
    find('main').inert = true;
    showState('saving');
    if ((await account.run()) || history.games().length === 0) return signOut();
    find('main').inert = false;
    find('#unsent').hidden = false;
    find('#unsent').focus();
  });
  find('#discard').addEventListener('click', signOut);
  // Each tab erases, since an answer may have reached it just before it heard of the sign-out.
  watchPlayer(player, () => erase().finally(() => location.reload()));
}

const player = signedIn();
if (player) showGames(player);
else showSignIn();
