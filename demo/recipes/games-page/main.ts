// Shows the review of each ending, and the replay of the day before. The elements do all the rest.
import type { TileMergeDaily } from 'tile-merge-game/daily';
import type { TileMergeReplay } from 'tile-merge-game/replay';
import type { TileMergeReview } from 'tile-merge-game/review';
import { find } from '../page.js';

const daily = find<TileMergeDaily>('tm-daily');

function show(id: string, record?: string): void {
  find(`#${id}`).hidden = !record;
  find<TileMergeReplay | TileMergeReview>(`#${id} :is(tm-replay, tm-review)`).record = record;
}

function showDay(): void {
  show('yesterday', daily.previousAttempt?.record);
  show('review', daily.attemptOver ? daily.attempt?.record : undefined);
}

showDay();
daily.addEventListener('daily-change', showDay);
daily.addEventListener('game-over', ({ detail }) => show('review', detail.record));
