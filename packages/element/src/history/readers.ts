// Keeps apart the games of readers who share a browser. A reader is a named history's user.

import type { TileMergeGame } from '../elements/game/index.js';
import { isKeyOf, type Identity } from '../shared/identity.js';

/** The readers whose own histories have kept an element in this page. */
const signedIn = new Set<string>();

export function readerOf(name: unknown): string {
  // As text, every object is the same name, so all readers would share one history.
  if (name && typeof name === 'object')
    throw new TypeError("A history's name must be a string, such as an account's id");
  return `${name ?? ''}`;
}

/** Marks a reader's storage keys as theirs. It throws if the element has another key. */
export function signIn(reader: string, element: TileMergeGame): void {
  // A game in a daily gets its storage key from the daily, which may not have rendered yet.
  const daily = element.closest('tm-daily');
  const owner = daily ?? element;
  const key = `${owner.storageKey ?? owner.getAttribute('storage-key') ?? ''}`;
  if (daily ? key !== reader : !isKeyOf(reader, key))
    throw new Error(
      `Set storage-key="${reader}" on <${owner.localName}> before keep(), or other readers would share its save`,
    );
  signedIn.add(reader);
}

/** Whether a game is a signed-in reader's, which the default history must leave alone. */
export const isOfSignedInReader = ({ storageKey }: Identity): boolean =>
  [...signedIn].some((reader) => isKeyOf(reader, storageKey));
