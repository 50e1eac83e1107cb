// Links that were shared must open in every later release.

import { parseRecord } from '../../packages/core/src/index.js';
import { FIRST_DATE, hasBegunSomewhere, isDate } from '../data/dates.js';
import type { Texts } from '../text/en.js';
import type { Modes } from './modes.js';
import { closeNotice, showNotice } from './notice.js';
import type { Viewer } from './viewer.js';

const PROBLEMS = {
  malformed: 'linkDamaged',
  'illegal-move': 'linkDamaged',
  'newer-version': 'linkNewer',
  'too-long': 'linkTooLong',
} satisfies Record<string, keyof Texts>;

export const pageLink = (): string => location.origin + location.pathname;
export const gameLink = (record: string): string => `${pageLink()}#game=${record}`;
export const dailyLink = (date: string): string => `${pageLink()}#daily=${date}`;

/** A value in the address's fragment, without the escapes and punctuation that mail and chat add. */
function linkValue(name: string): string | undefined {
  const value = new URLSearchParams(location.hash.slice(1)).get(name);
  return value?.trim().replace(/[.,;:!?)\]>'"。、！）]{1,5}$/, '');
}

/** Otherwise a reload would take the player from their own game, or show an error, again. */
function forgetLink(): void {
  history.replaceState(null, '', pageLink() + location.search);
}

function openDailyLink(date: string, modes: Modes): void {
  forgetLink();
  if (!isDate(date) || date < FIRST_DATE) showNotice('linkDamaged');
  else if (!hasBegunSomewhere(date)) showNotice('linkEarly');
  else modes.openDaily(date);
}

function openGameLink(record: string, viewer: Viewer): void {
  const result = parseRecord(record);
  if (!result.ok) {
    forgetLink();
    showNotice(PROBLEMS[result.error.code]);
    return;
  }
  const { hash } = location;
  void viewer.showReplay(result.game, 'sharedGame', () => {
    if (location.hash === hash) forgetLink();
  });
}

/** Opens the day or the replay that the page's address names. */
export function setUpLinks(modes: Modes, viewer: Viewer): void {
  function open(): void {
    const date = linkValue('daily');
    const record = linkValue('game');
    viewer.close();
    closeNotice();
    if (record !== undefined) openGameLink(record, viewer);
    else if (date !== undefined) openDailyLink(date, modes);
  }
  addEventListener('hashchange', open);
  open();
}
