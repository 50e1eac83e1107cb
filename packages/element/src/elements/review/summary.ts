// "What to work on", with which a review opens.

import { html, nothing, type TemplateResult } from 'lit';
import { HABIT_KEYS } from '../../shared/habits/messages.js';
import type { ReviewLocalizer } from './messages.js';
import { lengthOf } from './panels.js';
import type { Commands, Scene } from './scene.js';
import type { Phrase } from './wording.js';

/** The advice, and a remark on it. A game that is not reviewed yet, or has no moves, gets neither. */
export function adviceOn({ report }: Scene, { grouped }: ReviewLocalizer): Phrase[] {
  const moves = report?.review.moves.length;
  if (!report || !moves) return [];
  const { from, examples } = report;
  const { advice } = report.lesson;
  if (advice) {
    const tally = { kept: grouped(advice.kept), count: grouped(advice.outOf) };
    return [[HABIT_KEYS[advice.habit]], ['reviewKept', tally]];
  }
  return [
    from ? ['reviewPartial', { moves: grouped(moves) }] : ['reviewNoHabit'],
    [examples.length ? 'reviewCostliest' : 'reviewFlawless'],
  ];
}

export function summary(
  localizer: ReviewLocalizer,
  scene: Scene,
  { open }: Commands,
): TemplateResult {
  const { lesson, examples = [] } = scene.report ?? {};
  const phrases = adviceOn(scene, localizer);
  const [advice, remark] = phrases.map((phrase) => localizer.html(...phrase));
  const first = scene.isOpening ? scene.move : undefined;
  const example = (move: number): TemplateResult =>
    html`<button
      class=${move === first ? 'primary' : ''}
      part=${move === first ? 'button example primary' : 'button example'}
      aria-current=${move === scene.move}
      data-once
      @click=${() => open(move)}
    >
      ${localizer.html('reviewExample', { move: localizer.grouped(move + 1) })}
    </button>`;
  const tally = lesson?.advice;
  const share = tally && `--_share:${tally.kept / tally.outOf}`;
  return html`<div class="summary" part="summary" role="group" aria-labelledby="work-on">
    <div class="prose" .style=${lengthOf(localizer, phrases.slice(0, 1))}>
      <div class="headline">
        <p id="work-on">${localizer.html('reviewWorkOn')}</p>
        ${tally ? html`<slot class="more" name="habit-${tally.habit}"></slot>` : nothing}
      </div>
      <p class="advice">${advice ?? '…'}</p>
      ${share ? html`<i class="meter" .style=${share}></i>` : nothing}
      <p class="remark">${remark}</p>
    </div>
    <div class="choices">${examples.map(example)}</div>
  </div>`;
}
