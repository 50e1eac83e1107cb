// Shows the review of the day's result, and the replay of the day before. The elements do all the rest.
import type { TileMergeDaily } from 'tile-merge-game/daily';
import { find } from '../page.js';

const daily = find<TileMergeDaily>('tm-daily');

/** A viewer's code is fetched when its tag appears, so each is added with its first record. */
function show(id: string, tag: 'tm-replay' | 'tm-review', record?: string): void {
  const section = find(`#${id}`);
  section.hidden = !record;
  if (!record) return;
  const viewer = section.querySelector(tag) ?? section.appendChild(document.createElement(tag));
  Object.assign(viewer, { className: 'poster', record });
}

function showDay(): void {
  show('yesterday', 'tm-replay', daily.previousAttempt?.record);
  show('review', 'tm-review', daily.attemptOver ? daily.attempt?.record : undefined);
}

showDay();
daily.addEventListener('daily-change', showDay);
