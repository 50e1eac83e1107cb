// Learn: the list of lessons, and each lesson as a diagram, its puzzles and a way into a game.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { DONE_ICON, habitSentence, icon } from 'tile-merge-game/page';
import 'tile-merge-game/puzzle';
import { translate } from '../../text/later-text.js';
import { formatNumber } from '../../text/page-text.js';
import { addressOf, CLASSIC, type LearnScreen } from '../address.js';
import { gameOnShow } from '../game-on-show.js';
import { DIAGRAM_ICON } from '../icons.js';
import { amendScreen, focusScreen, go } from '../navigation.js';
import { hasPlayed } from '../newcomer.js';
import { state, update } from '../state.js';
import { LESSONS, type Lesson, type LessonPuzzle } from './lessons.js';
import { countSolved, isDone, isSolved, noteSolved } from './progress.js';

const isRule = ({ id }: Lesson): boolean => id === 'slide' || id === 'merge';

function sentenceOf({ id }: Lesson): string {
  return id === 'slide' || id === 'merge' ? translate(`${id}Sentence`) : habitSentence(id);
}

const tallyOf = (lesson: Lesson): string =>
  translate('solvedOf', { solved: countSolved(lesson), count: lesson.puzzles.length });

/** A lesson that was begun goes on at its first open puzzle. */
function linkTo(lesson: Lesson): string {
  const open = lesson.puzzles.findIndex((_, at) => !isSolved(lesson, at + 1)) + 1;
  return addressOf({ name: 'learn', lesson: lesson.id, step: countSolved(lesson) ? open : 0 });
}

function diagramOf({ diagram }: Lesson, hasArrows: boolean): TemplateResult {
  return html`<tm-board
    class="themed ${state.settings.theme}"
    aria-hidden=${hasArrows ? nothing : 'true'}
    .position=${diagram.position}
    .highlight=${diagram.highlight}
    .arrow=${hasArrows ? diagram.arrow : undefined}
    .wrongArrow=${hasArrows ? diagram.wrongArrow : undefined}
  ></tm-board>`;
}

function lessonList(): TemplateResult {
  // Someone who has played knows the rules.
  const knowsRules = hasPlayed();
  const next = LESSONS.find((lesson) => !isDone(lesson) && !(knowsRules && isRule(lesson)));
  const row = (lesson: Lesson): TemplateResult => {
    const invitation = translate(countSolved(lesson) ? 'continue' : 'startHere');
    return html`<li>
      <a href=${linkTo(lesson)} aria-current=${lesson === next ? 'step' : nothing}>
        ${diagramOf(lesson, false)}
        <b>${sentenceOf(lesson)}</b>
        <span class="note">
          ${lesson === next ? html`<span class="badge">${invitation}</span>` : nothing}
          ${isDone(lesson) ? icon(DONE_ICON) : nothing} ${tallyOf(lesson)}
        </span>
      </a>
    </li>`;
  };
  const section = (heading: 'learnRules' | 'learnHabits', lessons: Lesson[]): TemplateResult =>
    html`<section class="card stack">
      <h2>${translate(heading)}</h2>
      <ol>
        ${lessons.map(row)}
      </ol>
    </section>`;
  const habits = LESSONS.filter((lesson) => !isRule(lesson));
  const sections = [section('learnRules', LESSONS.filter(isRule)), section('learnHabits', habits)];
  return html`<div class="lessons">${next && !isRule(next) ? sections.reverse() : sections}</div>`;
}

/** The steps of a lesson are one entry in the browser's history, so Back leaves the lesson. */
async function openStep(step: number): Promise<void> {
  amendScreen({ ...(state.screen as LearnScreen), step });
  await update();
  focusScreen();
}

function stepBar(lesson: Lesson, step: number): TemplateResult {
  const last = lesson.puzzles.length;
  const stepButton = (at: number, label: string, content: unknown): TemplateResult =>
    html`<button aria-label=${label} aria-pressed=${at === step} @click=${() => openStep(at)}>
      ${content}
    </button>`;
  const puzzleButton = (_: unknown, index: number): TemplateResult => {
    const number = index + 1;
    return isSolved(lesson, number)
      ? stepButton(number, translate('puzzleSolved', { number }), icon(DONE_ICON))
      : stepButton(number, translate('puzzleNumber', { number }), formatNumber(number));
  };
  return html`<div class="steps">
    <div class="switch" role="group" aria-label=${translate('lesson')}>
      ${stepButton(0, translate('lesson'), icon(DIAGRAM_ICON))}${lesson.puzzles.map(puzzleButton)}
    </div>
    <button
      class="button ${isSolved(lesson, step) ? 'primary' : 'quiet'}"
      aria-disabled=${step > last}
      data-once
      @click=${() => step <= last && openStep(step + 1)}
    >
      ${translate('next')}
    </button>
  </div>`;
}

function introduction(lesson: Lesson): TemplateResult {
  return html`<div class="lesson-page">
    <h2 tabindex="-1" data-takes-focus>${sentenceOf(lesson)}</h2>
    ${diagramOf(lesson, true)}
    <p>${translate(lesson.diagram.caption)}</p>
    <div class="buttons">
      <button class="button primary" data-once @click=${() => openStep(1)}>
        ${translate('tryIt')}
      </button>
    </div>
  </div>`;
}

function questionOf(lesson: Lesson, { answer }: LessonPuzzle): TemplateResult | typeof nothing {
  if (!answer) return nothing;
  return html`<p>${lesson.id === 'slide' ? translate('slideQuestion') : sentenceOf(lesson)}</p>`;
}

function puzzleOf(lesson: Lesson, step: number): TemplateResult {
  const puzzle = lesson.puzzles[step - 1];
  const onResult = ({ detail }: CustomEvent<{ solved: boolean }>): void => {
    if (detail.solved) noteSolved(lesson, step);
    void update();
  };
  // Enter goes to the next step once the puzzle is solved, unless it is pressing a button.
  const onKeyDown = (event: KeyboardEvent): void => {
    const isOnButton = (event.composedPath()[0] as Element).localName === 'button';
    if (event.key !== 'Enter' || event.repeat || isOnButton || !isSolved(lesson, step)) return;
    event.preventDefault();
    void openStep(step + 1);
  };
  return html`<tm-puzzle
    class="themed ${state.settings.theme}"
    data-takes-focus
    .position=${puzzle.position}
    .answer=${puzzle.answer}
    .make=${puzzle.make}
    .moves=${puzzle.moves}
    @puzzle-result=${onResult}
    @keydown=${onKeyDown}
    >${questionOf(lesson, puzzle)}</tm-puzzle
  >`;
}

/** A game that is under way goes on, and one that is over makes way for a new one. */
async function playGame(): Promise<void> {
  await go(CLASSIC);
  const game = state.screen.name === 'classic' ? gameOnShow() : undefined;
  if (game?.phase === 'over') game.newGame();
  else game?.play();
}

function ending(lesson: Lesson): TemplateResult {
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  // The first lesson teaches too little to play a game, so its main button opens the next lesson.
  const goesOn = lesson.id === 'slide';
  const mark = (_: unknown, at: number): TemplateResult =>
    isSolved(lesson, at + 1) ? html`<i class="solved">${icon(DONE_ICON)}</i>` : html`<i></i>`;
  return html`<div class="lesson-page">
    <h2 tabindex="-1" data-takes-focus>
      ${isDone(lesson) ? translate('lessonDone') : tallyOf(lesson)}
    </h2>
    <div class="tally">${lesson.puzzles.map(mark)}</div>
    <p>${sentenceOf(lesson)}</p>
    <div class="buttons">
      <button class="button ${goesOn ? '' : 'primary'}" data-once @click=${playGame}>
        ${translate('playGame')}
      </button>
      ${next && html`<a class="button ${goesOn ? 'primary' : ''}" href=${linkTo(next)}>${translate('nextLesson')}</a>`}
    </div>
  </div>`;
}

export function learnScreen(): TemplateResult {
  const screen = state.screen as LearnScreen;
  const lesson = LESSONS.find(({ id }) => id === screen.lesson);
  if (!lesson) return lessonList();
  const last = lesson.puzzles.length;
  const step = Math.min(screen.step ?? 0, last + 1);
  const page = step > last ? ending : step ? puzzleOf : introduction;
  return html`<div class="lesson stage card">
    ${stepBar(lesson, step)} ${keyed(`${lesson.id} ${step}`, page(lesson, step))}
  </div>`;
}
