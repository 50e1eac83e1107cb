// Keeps the address and the screen in step, so that reload, Back and Forward do what people expect.

import { write } from '../page/storage.js';
import { addressOf, CLASSIC, parseAddress, type Screen } from './address.js';
import { loadScreen } from './screens.js';
import { wasPlayingDaily } from './settings.js';
import { loadOrWarn, state, update, type Notice } from './state.js';

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const ADDRESS_PAUSE_MS = 400;

/** What the page keeps with each of its entries in the browser's history. */
interface Entry {
  /** Whether the entry before it is this page's too. */
  readonly hasPrevious: boolean;
}

const currentEntry = (): Entry | null => history.state;

/** Counts the requests, so that a slow download cannot overrule a later choice. */
let requests = 0;
let addressTimer: number | undefined;

function urlOf(screen: Screen): string {
  return location.pathname + location.search + addressOf(screen).replace(/^#$/, '');
}

function writeAddress(): void {
  cancelAddress();
  history.replaceState(currentEntry(), '', urlOf(state.screen));
}

function cancelAddress(): void {
  clearTimeout(addressTimer);
  addressTimer = undefined;
}

/** Puts the keys on the screen's board, or on its heading. */
export function focusScreen(): void {
  document.querySelector<HTMLElement>('[data-takes-focus]')?.focus({ preventScroll: true });
}

async function show(address: string, entry: 'new' | 'current'): Promise<void> {
  const request = ++requests;
  const destination = parseAddress(address);
  const isBad = 'problem' in destination;
  const loaded = await loadOrWarn(loadScreen(isBad ? { screen: CLASSIC } : destination));
  if (request !== requests) return;
  if (!loaded && state.view) return writeAddress();

  const shown = loaded ?? { ...(await loadScreen({ screen: CLASSIC })), notice: state.notice };
  const notice: Notice | undefined = isBad ? { text: destination.problem } : shown.notice;
  const { name } = shown.screen;
  if (entry === 'new' && addressOf(shown.screen) !== addressOf(state.screen)) {
    if (addressTimer) writeAddress();
    history.pushState({ hasPrevious: true } satisfies Entry, '');
  }
  const isFirst = !state.view;
  // A notice that offers something stays until it is answered.
  const kept = isFirst || state.notice?.action ? state.notice : undefined;
  const drawn = update({ ...shown, notice: notice ?? kept, dialog: undefined, outcome: undefined });
  // A reload may yet bring what could not be fetched.
  if (loaded) writeAddress();
  if (!isFirst && (name === 'classic' || name === 'daily')) write('mode', name);
  await drawn;
  if (!isFirst) scrollTo(0, 0);
  if (!isFirst || name !== 'classic') focusScreen();
}

/** Opens a screen, and resolves when it is drawn. */
export const go = (screen: Screen): Promise<void> => show(addressOf(screen), 'new');

/** Notes a change within the screen, such as the move on show. It is no step for Back to undo. */
export function amendScreen(screen: Screen): void {
  void update({ screen });
  addressTimer ??= window.setTimeout(writeAddress, ADDRESS_PAUSE_MS);
}

export const hasPreviousScreen = (): boolean => Boolean(currentEntry()?.hasPrevious);

/** Goes to the screen before. A visitor who came by a link goes to their own game. */
export function leaveScreen(): void {
  if (!hasPreviousScreen()) return void go(CLASSIC);
  writeAddress();
  history.back();
}

function onLinkClick(event: MouseEvent): void {
  const address = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href');
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  void show(address, 'new');
}

/** Shows what the address names, now and whenever it changes. */
export function followAddress(): Promise<void> {
  history.scrollRestoration = 'manual';
  addEventListener('click', onLinkClick);
  addEventListener('popstate', () => {
    cancelAddress();
    // An entry with no state was made by a link that was pasted into this tab.
    if (!currentEntry()) history.replaceState({ hasPrevious: true } satisfies Entry, '');
    void show(location.hash, 'current');
  });

  // A new visit opens the kind of game that was played last. A reload keeps its own.
  const isNewVisit = !currentEntry();
  if (isNewVisit) history.replaceState({ hasPrevious: false } satisfies Entry, '');
  return show(location.hash || (isNewVisit && wasPlayingDaily() ? '#daily' : ''), 'current');
}
