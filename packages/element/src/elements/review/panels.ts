// The templates of what stands around a review's board.

import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../shared/viewer/playback.js';
import type { Localizer } from '../../shared/text/localizer.js';
import type { ReviewKey } from './messages.js';
import type { Report } from './report.js';
import { GRADE_KEYS, moveTitle, percent, type Comment, type Phrase } from './wording.js';

type ReviewLocalizer = Localizer<ReviewKey>;

const COUNTS = [
  ['blunder', 'reviewBlunders'],
  ['mistake', 'reviewMistakes'],
  ['inaccuracy', 'reviewInaccuracies'],
] as const;

const paragraph = (localizer: ReviewLocalizer, sentences: readonly Phrase[]): unknown[] =>
  sentences.flatMap((phrase) => [localizer.html(...phrase), ' ']);

/** The accuracy, and what it means. */
export function summary(localizer: ReviewLocalizer, report: Report | undefined): TemplateResult {
  const { accuracy = 0, moves = [] } = report?.review ?? {};
  const figure = moves.length ? percent(localizer, Math.floor(accuracy) / 100) : '–';
  const count = localizer.grouped(moves.length);
  const partial: Phrase[] = report?.from ? [['reviewPartial', { moves: count }]] : [];
  return html`<div class="summary" part="summary">
    <p class="accuracy">
      <small>${localizer.html('reviewAccuracy')}</small> <b .textContent=${figure}></b>
    </p>
    <p class="help">${paragraph(localizer, [['reviewAccuracyHelp'], ...partial])}</p>
  </div>`;
}

export function card(
  localizer: ReviewLocalizer,
  { badge, title, sentences }: Comment,
  footer: unknown,
): TemplateResult {
  return html`<div class="card ${badge?.grade ?? ''}" part="comment">
    <p class="heading">
      ${badge ? html`<b class="badge" part="grade">${localizer.html(badge.key)}</b>` : nothing}
      <b>${localizer.html(...title)}</b>
    </p>
    <p class="sentences">${paragraph(localizer, sentences)}</p>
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

/** Every move that is blamed. Tab stops at one of them, since the keys that step reach the others. */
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
    return html`<li>
      <button
        class=${grade}
        part="mistake"
        tabindex=${move === (current ?? report.blamed[0]) ? 0 : -1}
        aria-current=${move === current}
        @click=${() => open(move)}
      >
        <b>${localizer.html(...moveTitle(localizer, move, played))}</b>
        ${localizer.html(GRADE_KEYS[grade])}
        <span class="fall"><span dir="ltr" .textContent=${fall}></span></span>
      </button>
    </li>`;
  };
  return html`<p class="counts">
      ${COUNTS.map(
        ([grade, key]) =>
          html`<span class=${grade}>
            ${localizer.html(key)}
            <b .textContent=${localizer.grouped(report.graded(grade).length)}></b>
          </span>`,
      )}
    </p>
    <ol>
      ${report.blamed.map(row)}
    </ol>`;
}

/** Keeps the current mistake in view in its list. `scrollIntoView` would move the page too. */
export function scrollToCurrent(root: ParentNode): void {
  const row = root.querySelector<HTMLElement>('[aria-current=true]');
  const list = row?.closest('ol');
  if (!row || !list) return;
  const least = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = clamp(list.scrollTop, least, row.offsetTop);
}
