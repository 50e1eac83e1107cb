import { GameHistory, openHistory } from '../../history/index.js';
import type { TileMergeGame } from '../game/index.js';

/** The history that each game element last used. It survives moving the element in the page. */
const lastUsed = new WeakMap<
  TileMergeGame,
  { reader: string; isStored: boolean; history: GameHistory }
>();

export interface DayHistory {
  readonly history: GameHistory;
  /** Pending while the days that were played under `no-storage` are imported into it. */
  readonly moving?: Promise<unknown>;
}

/**
 * The reader's stored history or, under `no-storage`, one in memory. The days that were played
 * carry over when `no-storage` is added or removed.
 */
export function historyFor(game: TileMergeGame, reader: string): DayHistory {
  const isStored = !game.noStorage;
  const last = lastUsed.get(game);
  const before = last?.reader === reader ? last : undefined;
  const unstored = before && !before.isStored ? before.history : undefined;
  const history = isStored
    ? openHistory(reader)
    : (unstored ??
      before?.history.copyForVisit() ??
      new GameHistory({ storage: false, name: reader }));
  lastUsed.set(game, { reader, isStored, history });
  const moving = isStored
    ? unstored?.export().then((file) => history.import(file, { keepErased: true }))
    : undefined;
  return { history, moving };
}
