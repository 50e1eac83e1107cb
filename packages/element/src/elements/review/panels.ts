// The templates of what stands around a review's board.

import { html, nothing, type TemplateResult } from 'lit';
import { isFault } from '../../../../solver/src/grade.js';
import { HABIT_KEYS } from '../../shared/habits/messages.js';
import { clamp } from '../../shared/viewer/playback.js';
import type { ReviewLocalizer } from './messages.js';
import type { Report } from './report.js';
import { GRADE_KEYS, moveTitle, percent, type Comment, type Phrase } from './wording.js';

const COUNTS = [
  ['blunder', 'reviewBlunders'],
  ['mistake', 'reviewMistakes'],
  ['inaccuracy', 'reviewInaccuracies'],
] as const;

const paragraph = (localizer: ReviewLocalizer, sentences: readonly Phrase[]): unknown[] =>
  sentences.flatMap((phrase) => [localizer.html(...phrase), ' ']);

/** Lets the styles set long words smaller in a low box. */
export const lengthOf = (localizer: ReviewLocalizer, phrases: readonly Phrase[]): string =>
  `--_length:${phrases.map((phrase) => localizer.text(...phrase)).join(' ').length || 1}`;

export function card(
  localizer: ReviewLocalizer,
  { badge, title, sentences, habit }: Comment,
  corner: unknown,
  footer: unknown,
): TemplateResult {
  const phrases: Phrase[] = habit ? [...sentences, [HABIT_KEYS[habit]]] : [...sentences];
  return html`<div class="card ${badge?.tone ?? ''}" part="comment">
    <div class="prose" .style=${lengthOf(localizer, phrases)}>
      ${corner}
      <p class="heading">
        ${badge ? html`<b class="badge" part="grade">${localizer.html(badge.key)}</b>` : nothing}
        <b>${localizer.html(...title)}</b>
      </p>
      <p class="sentences">
        ${paragraph(localizer, sentences)}
        <b>${habit && localizer.html(HABIT_KEYS[habit])}</b>
      </p>
    </div>
    <div class="choices">${footer}</div>
  </div>`;
}

export function progressBar(localizer: ReviewLocalizer, percentDone: number): TemplateResult {
  return html`<progress
    max="100"
    value=${percentDone}
    lang=${localizer.langOf('reviewWorking')}
    aria-label=${localizer.text('reviewWorking')}
  ></progress>`;
}

/** The examples and the blamed moves. Tab stops at one of them, since the keys that step reach the others. */
export function mistakeList(
  localizer: ReviewLocalizer,
  report: Report,
  current: number | undefined,
  open: (move: number) => void,
): TemplateResult {
  const row = (move: number): TemplateResult | undefined => {
    const rating = report.at(move);
    if (!rating) return undefined;
    const { grade, played, chance, bestChance } = rating;
    const fall = [bestChance, chance].map((each) => percent(localizer, each)).join(' → ');
    const slip = isFault(grade) ? undefined : report.lesson.faults.get(move)?.slip;
    const cost = slip
      ? localizer.html(`${HABIT_KEYS[slip.habit]}Name`)
      : html`${localizer.html(GRADE_KEYS[grade])} <span dir="ltr" .textContent=${fall}></span>`;
    return html`<li>
      <button
        class=${slip ? 'slip' : grade}
        part="mistake"
        tabindex=${move === (current ?? report.listed[0]) ? 0 : -1}
        aria-current=${move === current}
        @click=${() => open(move)}
      >
        <b>${localizer.html(...moveTitle(localizer, move, played))}</b>
        ${cost}
      </button>
    </li>`;
  };
  const counts = COUNTS.map(([grade, key]) => {
    const { length } = report.graded(grade);
    return (
      length > 0 &&
      html`<span class=${grade}>
        ${localizer.html(key)} <b .textContent=${localizer.grouped(length)}></b>
      </span>`
    );
  });
  return html`<p class="counts">${counts.filter(Boolean)}</p>
    <ol>
      ${report.listed.map(row)}
    </ol>`;
}

/** Keeps the current mistake in view in its list. `scrollIntoView` would move the page too. */
export function scrollToCurrent(root: ParentNode): void {
  const row = root.querySelector<HTMLElement>('li [aria-current=true]');
  const list = row?.closest('ol');
  if (!row || !list) return;
  const least = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = clamp(list.scrollTop, least, row.offsetTop);
}
