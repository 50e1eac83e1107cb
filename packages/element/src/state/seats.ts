import { createGame, type Setup } from '../../../core/src/index.js';
import type { Warn } from '../warn.js';
import { Save } from './save.js';
import { Seat } from './seat.js';
import type { Store } from './storage.js';

/** What an embedder has asked for. Any value may be bad. */
export interface Settings extends Partial<Setup> {
  readonly storageKey?: string;
  readonly noStorage?: boolean;
}

// A field is checked against those before it: what a target may be depends on the board.
const SETUP_FIELDS = ['start', 'size', 'target', 'seed'] as const;
const SETTINGS = [...SETUP_FIELDS, 'storageKey', 'noStorage'] as const;

/** The setup with bad values dropped and defaults filled in, except a random seed. */
function checkSetup(settings: Settings, warn: Warn): Partial<Setup> {
  let accepted: Partial<Setup> = {};
  for (const field of SETUP_FIELDS) {
    // Templates and frameworks write an empty attribute for a value that they do not have.
    if ((settings[field] ?? '') === '') continue;
    try {
      const tried = { ...accepted, [field]: settings[field] };
      createGame(tried);
      accepted = tried;
    } catch (error) {
      warn((error as RangeError).message);
    }
  }
  const { size, target, start, seed } = createGame(accepted).setup;
  return { size, target, start, ...('seed' in accepted && { seed }) };
}

/**
 * Returns a function that finds the player's seat for some settings. Seats with a game in them
 * are remembered, so a change of settings loses nothing even where nothing can be stored.
 */
export function createSeatFinder(store: Store, warn: Warn): (settings: Settings) => Seat {
  const seats = new Map<string, Seat>();
  let last: { values: unknown[]; id: string; seat: Seat } | undefined;

  return (settings) => {
    const values = SETTINGS.map((name) => settings[name]);
    if (last?.values.every((value, index) => Object.is(value, values[index]))) return last.seat;

    const setup = checkSetup(settings, warn);
    const { size, target, seed, start } = setup;
    const name = JSON.stringify([`${settings.storageKey ?? ''}`, size, target, seed, start]);
    const id = settings.noStorage ? `unsaved ${name}` : name;
    const seat =
      seats.get(id) ??
      new Seat(setup, settings.noStorage ? undefined : new Save(store, name, setup, warn));

    // Storage that is allowed in mid-game, as after a consent banner, takes the game up.
    if (last?.id === `unsaved ${name}` && last.id !== id) seat.inherit(last.seat);
    if (last && !last.seat.game.moves && !last.seat.abandoned && !last.seat.best) {
      seats.delete(last.id);
    }
    seats.set(id, seat);
    last = { values, id, seat };
    return seat;
  };
}
