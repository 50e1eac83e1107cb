import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Direction } from '../../packages/core/src/index.js';
import type { Grade, ReviewedMove } from '../../packages/solver/src/index.js';
import { ANGLES, ARROW_PAINTS, ARROW_PATH } from './arrows.js';
import { chart, momentAt } from './chart.js';
import { panelStyles } from './panel.styles.js';
import type { Moment, Report, ReviewState } from './state.js';
import { Translator } from './translator.js';

const PRAISED_ACCURACY = 85;
const ICONS = { close: 'm5 5 10 10M15 5 5 15', previous: 'm13 4-6 6 6 6', next: 'm7 4 6 6-6 6' };

/** Draws a review. It takes its colours from the page's custom properties. */
export class ReviewPanel extends LitElement {
  static override styles = panelStyles;

  readonly #state: ReviewState;
  #translator: Translator;

  constructor(state: ReviewState, language: string) {
    super();
    this.#state = state;
    this.#translator = new Translator(language);
    state.addEventListener('change', () => this.requestUpdate());
    this.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') state.close();
    });
  }

  set language(tag: string) {
    this.#translator = new Translator(tag);
    this.requestUpdate();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('section')?.focus();
  }

  protected override render(): TemplateResult {
    const { report, problem } = this.#state;
    const translator = this.#translator;
    const { language } = translator;
    const isDone = report && !problem;
    // The close button keeps its place in every state, so that it never drops the focus.
    return html`<section
      class=${isDone ? 'done' : 'waiting'}
      tabindex="-1"
      lang=${language}
      dir=${language === 'ar' ? 'rtl' : 'ltr'}
      aria-label=${translator.text('title')}
    >
      ${isDone ? this.#report(report) : this.#waiting()}
      <button
        class="close"
        @click=${() => this.#state.close()}
        aria-label=${isDone ? translator.text('close') : nothing}
      >
        ${isDone ? this.#icon('close') : translator.text(problem ? 'close' : 'cancel')}
      </button>
      <p class="spoken" role="status">${this.#announcement()}</p>
    </section>`;
  }

  #waiting(): TemplateResult {
    const { problem, percent } = this.#state;
    const translator = this.#translator;
    if (problem)
      return html`<h2>${translator.text('title')}</h2>
        <p>${translator.text(problem)}</p>`;
    return html`<h2 id="working">${translator.text('working')}</h2>
      <progress max="100" value=${percent} aria-labelledby="working"></progress>`;
  }

  #report(report: Report): TemplateResult {
    const state = this.#state;
    const { moment, current } = state;
    const translator = this.#translator;
    const count = (wanted: Grade): string =>
      report.moves
        .filter(({ grade }) => grade === wanted)
        .length.toLocaleString(translator.language);
    return html`<h2 class="accuracy">
        <b>${this.#accuracy(report)}</b> <span>${translator.text('accuracy')}</span>
      </h2>
      <div
        class="chart"
        role="img"
        aria-label=${translator.text('chart')}
        @pointerup=${(event: PointerEvent) => state.show(momentAt(report, event))}
      >
        ${guard([report, current], () => chart(report, current))}
      </div>
      <p class="counts">
        <span class="count mistake">${translator.text('mistakes')} <b>${count('mistake')}</b></span>
        <span class="count blunder">${translator.text('blunders')} <b>${count('blunder')}</b></span>
        ${report.isPartial ? html`<span>${translator.text('partial', { moves: report.moves.length })}</span>` : nothing}
      </p>
      ${moment ? this.#moment(moment, report) : html`<p class="moment">${this.#noMistakes(report)}</p>`}`;
  }

  #moment(moment: Moment, { moments }: Report): TemplateResult {
    const state = this.#state;
    const translator = this.#translator;
    const shown = state.isTrying ? state.tried : moment;
    const stepButton = (name: 'previous' | 'next', by: number): TemplateResult =>
      html`<button
        class=${name}
        aria-label=${translator.text(name)}
        @click=${() => state.show(state.current + by)}
      >
        ${this.#icon(name)}
      </button>`;
    return html`<div class="moment">
        <h3>
          ${shown ? html`<span class="grade ${shown.grade}">${translator.text(shown.grade)}</span>` : nothing}
          <span>${translator.text('move', { move: moment.before.moves + 1 })}</span>
          <span class="place">${this.#place(moments)}</span>
        </h3>
        <p class="sentence">${this.#sentence(moment)}</p>
        <p class="legend">${shown ? this.#legend(shown) : nothing}</p>
      </div>
      <div class="actions">
        ${stepButton('previous', -1)}
        <button class="try" @click=${() => state.tryAgain()}>${translator.text('tryAgain')}</button>
        ${stepButton('next', 1)}
      </div>`;
  }

  #legend({ played, best }: ReviewedMove): TemplateResult {
    const translator = this.#translator;
    const entry = (kind: 'played' | 'best', direction: Direction): TemplateResult => {
      const { fill, stroke } = ARROW_PAINTS[kind];
      const key = kind === 'played' ? 'legendPlayed' : 'legendBetter';
      return html`<span>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path
            d=${ARROW_PATH}
            fill=${fill}
            stroke=${stroke}
            transform="rotate(${ANGLES[direction]} 10 10)"
          />
        </svg>
        ${translator.text(key, { direction: translator.text(direction) })}
      </span>`;
    };
    return played === best ? html`` : html`${entry('played', played)} ${entry('best', best)}`;
  }

  #icon(name: keyof typeof ICONS): TemplateResult {
    return html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
  }

  /** Rounded down, so that only a game with no slip at all shows 100%. */
  #accuracy({ accuracy }: Report): string {
    return this.#translator.percent(Math.floor(accuracy) / 100);
  }

  /** Small slips lower the accuracy too, so a game with no mistake may still earn no praise. */
  #noMistakes({ accuracy }: Report): string {
    const text = this.#translator.text('flawless');
    return accuracy < PRAISED_ACCURACY ? text : `${text} ${this.#translator.text('wellPlayed')}`;
  }

  #place({ length }: readonly Moment[]): string {
    return this.#translator.text('place', { moment: this.#state.current + 1, moments: length });
  }

  #sentence(moment: Moment): string {
    const { isTrying, tried } = this.#state;
    const translator = this.#translator;
    const { cells } = moment.before;
    if (!isTrying) return translator.explain(cells, moment);
    if (!tried) return translator.text('yourMove');
    const played = translator.text(tried.played);
    if (tried.grade === 'best') return translator.text('triedBest', { played });
    if (tried.grade === 'good') return translator.text('triedGood', { played });
    return translator.explain(cells, tried);
  }

  /** What a screen reader says when the state changes. */
  #announcement(): string {
    const { report, problem, moment, current, isTrying, tried } = this.#state;
    const translator = this.#translator;
    if (problem) return translator.text(problem);
    if (!report) return '';
    const accuracy = `${translator.text('accuracy')} ${this.#accuracy(report)}.`;
    if (!moment) return `${accuracy} ${this.#noMistakes(report)}`;
    if (tried) return `${translator.text(tried.grade)}. ${this.#sentence(moment)}`;
    if (isTrying) return this.#sentence(moment);
    const facts = [
      this.#place(report.moments),
      translator.text('move', { move: moment.before.moves + 1 }),
      translator.text(moment.grade),
      translator.text('legendPlayed', { direction: translator.text(moment.played) }),
      translator.text('legendBetter', { direction: translator.text(moment.best) }),
    ];
    const description = `${facts.join('. ')}. ${this.#sentence(moment)}`;
    return current === 0 ? `${accuracy} ${description}` : description;
  }
}

customElements.define('game-review', ReviewPanel);
