// Keeps the address and the screen in step, so that reload, Back and Forward do what people expect.

import type { TemplateResult } from 'lit';
import type { Game } from 'tile-merge-game/core';
import { atMost } from '../page/at-most.js';
import { write } from '../page/storage.js';
import {
  addressOf,
  CLASSIC,
  isHome,
  parseAddress,
  type Destination,
  type Screen,
} from './address.js';
import { wasPlayingDaily } from './settings.js';
import { loadOrWarn, state, update, type Notice } from './state.js';

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const ADDRESS_PAUSE_MS = 400;
const STEP_BACK_WAIT_MS = 2000;

export interface LoadedScreen {
  readonly screen: Screen;
  readonly template: () => TemplateResult;
  readonly recorded: Game | undefined;
  readonly notice?: Notice;
}

type LoadScreen = (destination: Destination) => Promise<LoadedScreen>;

/** What the page keeps with each of its entries in the browser's history. */
interface HistoryEntry {
  /** Whether the entry before it is this page's too. */
  readonly hasPrevious: boolean;
  /** Where the page stood when another screen was opened from it. */
  readonly scrollY?: number;
  /** Whether it stands for a dialog over the entry before, so that Back closes the dialog. */
  readonly isDialog?: boolean;
}

const currentEntry = (): HistoryEntry | null => history.state;

/**
 * `followAddress` passes it in. Importing it would be circular, since the screens import this file.
 */
let loadScreen: LoadScreen;
/** Counts the requests, so that a slow download cannot overrule a later choice. */
let requests = 0;
let addressTimer: number | undefined;
/** The fragment of the entry under the open dialog's. */
let underDialog: string | undefined;
let leavingDialog: Promise<unknown> | undefined;

function urlOf(screen: Screen): string {
  return location.pathname + location.search + addressOf(screen).replace(/^#$/, '');
}

function writeAddress(screen: Screen): void {
  cancelAddress();
  history.replaceState(currentEntry(), '', urlOf(screen));
}

function cancelAddress(): void {
  clearTimeout(addressTimer);
  addressTimer = undefined;
}

/** Whether a shared or broken link led here. Such a visit does not change the start screen. */
const isFromFriend = (destination: Destination): boolean =>
  'problem' in destination || !isHome(destination.screen) || 'date' in destination.screen;

/** Focuses the screen's board, or its heading. */
export function focusScreen(): void {
  document.querySelector<HTMLElement>('[data-takes-focus]')?.focus({ preventScroll: true });
}

/** Gives a dialog that is about to open an entry of its own. */
export async function enterDialog(): Promise<void> {
  await leavingDialog;
  if (currentEntry()?.isDialog) return;
  writeAddress(state.screen);
  underDialog = location.hash;
  history.pushState({ ...currentEntry(), isDialog: true }, '');
}

/**
 * Goes back, and resolves to whether that worked. It needs a timeout, since no event comes if the
 * browser's history has been cleared.
 */
async function stepBack(): Promise<boolean> {
  const arrival = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
  history.back();
  if (history.length > 1 && (await atMost(STEP_BACK_WAIT_MS, arrival))) return true;
  underDialog = undefined;
  history.replaceState({ hasPrevious: false } satisfies HistoryEntry, '');
  return false;
}

/** Steps back from a dialog's entry, if that is the current one. */
export async function leaveDialog(): Promise<void> {
  if (!currentEntry()?.isDialog) return;
  await (leavingDialog ??= stepBack().finally(() => (leavingDialog = undefined)));
}

/**
 * Draws a screen, and drops the last one's state. If it `isChosen`, the next visit opens on it too.
 */
async function arrive(loaded: LoadedScreen, isChosen = false): Promise<void> {
  const isFirst = !state.template;
  const { screen } = loaded;
  // A notice that offers something stays until it is answered.
  const notice = loaded.notice ?? (isFirst || state.notice?.action ? state.notice : undefined);
  const list = isHome(screen) ? undefined : state.list;
  await update({ ...loaded, notice, list, dialog: undefined, outcome: undefined });
  // The classic game takes keys without focus, and scrolling would cost its first frame a layout.
  if (isFirst && screen.name === 'classic') return;
  if (isChosen && isHome(screen)) write('mode', screen.name);
  scrollTo(0, currentEntry()?.scrollY ?? 0);
  focusScreen();
}

async function show(address: string, entry: 'new' | 'current'): Promise<void> {
  const request = ++requests;
  const destination = parseAddress(address);
  const loaded = await loadOrWarn(loadScreen(destination));
  await leaveDialog();
  if (request !== requests) return;
  // The screen could not be fetched. On a first load, keep its address, so that a reload can retry.
  if (!loaded) {
    return state.template
      ? writeAddress(state.screen)
      : arrive(await loadScreen({ screen: CLASSIC }));
  }
  if (entry === 'new' && addressOf(loaded.screen) !== addressOf(state.screen)) {
    const left = { ...currentEntry(), scrollY };
    history.replaceState(left, '', urlOf(state.screen));
    history.pushState({ hasPrevious: true } satisfies HistoryEntry, '');
  }
  writeAddress(loaded.screen);
  return arrive(loaded, entry === 'new' || !isFromFriend(destination));
}

/** Opens a screen, and resolves when it is drawn. */
export const go = (screen: Screen): Promise<void> => show(addressOf(screen), 'new');

/**
 * Writes a change within the screen, such as the shown move, to the address. It adds no history
 * entry.
 */
export function amendScreen(screen: Screen): void {
  void update({ screen });
  addressTimer ??= window.setTimeout(() => writeAddress(state.screen), ADDRESS_PAUSE_MS);
}

export const hasPreviousScreen = (): boolean => Boolean(currentEntry()?.hasPrevious);

/** Goes to the screen before. A visitor who came by a link goes to their own game. */
export async function leaveScreen(): Promise<void> {
  await leaveDialog();
  if (!hasPreviousScreen()) return go(CLASSIC);
  writeAddress(state.screen);
  if (!(await stepBack())) return go(CLASSIC);
}

function onLinkClick(event: MouseEvent): void {
  const address = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href');
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  void show(address, 'new');
}

function onEntryChange(): void {
  const hasClosedDialog = underDialog === location.hash && currentEntry();
  underDialog = undefined;
  cancelAddress();
  if (hasClosedDialog) {
    document.querySelector('dialog')?.close();
    document.querySelector('tm-daily')?.closeDialog();
    // A replay may have played on under the dialog.
    return writeAddress(state.screen);
  }
  // An entry with no state was made by a link that was pasted into this tab.
  if (!currentEntry()) history.replaceState({ hasPrevious: true } satisfies HistoryEntry, '');
  void show(location.hash, 'current');
}

/** Shows what the address names, now and whenever it changes. */
export async function followAddress(load: LoadScreen): Promise<void> {
  loadScreen = load;
  history.scrollRestoration = 'manual';
  // A reload closes the dialog.
  await leaveDialog();
  addEventListener('click', onLinkClick);
  addEventListener('popstate', onEntryChange);

  // A new visit opens the kind of game that was played last. A reload keeps its own.
  const isNewVisit = !currentEntry();
  if (isNewVisit) history.replaceState({ hasPrevious: false } satisfies HistoryEntry, '');
  return show(location.hash || (isNewVisit && wasPlayingDaily() ? '#daily' : ''), 'current');
}
