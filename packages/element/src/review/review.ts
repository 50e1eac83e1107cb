import { html, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isOver, legalMoves, type Direction, type Game } from '../../../core/src/index.js';
import { horizonOf } from '../../../solver/src/chance/chances.js';
import { BOARD_PARTS } from '../board/parts.js';
import { ARROW_ICON, icon, iconButton, speedButton, stepButtons } from '../replay/controls.js';
import type { Steps } from '../replay/playback.js';
import type { Picture } from '../replay/slider.js';
import { sliderStyles } from '../replay/slider.styles.js';
import { Viewer } from '../replay/viewer.js';
import { viewerStyles } from '../replay/viewer.styles.js';
import type { Localizer } from '../text/localizer.js';
import { ENGLISH, type MessageKey, type Messages } from '../text/messages.js';
import { TextsController } from '../text/texts-controller.js';
import { themeStyles } from '../view/theme.styles.js';
import { createWarn } from '../warn.js';
import { chart } from './chart.js';
import { Comparison } from './comparison.js';
import { REVIEW_ENGLISH, type ReviewKey, type ReviewMessages } from './messages.js';
import { actionButtons, card, mistakeList, progressBar, summary, type Action } from './panels.js';
import { isBlamed, type Report } from './report.js';
import { Retry } from './retry.js';
import { layoutStyles } from './layout.styles.js';
import { reviewStyles } from './review.styles.js';
import { firstReviewed, Reviewer } from './reviewer.js';
import { commentOnMove, commentOnRetry, moveTitle, type Comment, type Phrase } from './wording.js';

const ICONS = {
  reviewPrevious: 'M8 5l-5 5 5 5M15 4v7M15 15.5v.5',
  reviewNext: 'M12 5l5 5-5 5M5 4v7M5 15.5v.5',
  reviewBackToGame: 'M5 5l10 10M15 5 5 15',
};

/** In the order of their buttons. */
const DIRECTION_KEYS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowRight: 'right',
};

/**
 * A replay with a grade for every move, a chart of how the game stood, and its mistakes to try again.
 * It has the keys of `<tm-replay>`, and Page Up and Page Down go from mistake to mistake.
 *
 * @tag tm-review
 *
 * @fires {CustomEvent<{ review: Review }>} review-ready - The game has been graded.
 * @fires {CustomEvent} review-close - The user pressed Escape. The page decides what to close.
 *
 * @slot actions - The page's own buttons, in a row under the controls.
 *
 * @csspart summary - The accuracy and its explanation.
 * @csspart comment - The box that describes the board on show.
 * @csspart grade - A move's grade in that box.
 * @csspart score - The score in that box.
 * @csspart slider - The chart, which is also the slider.
 * @csspart mistake - A row in the list of mistakes, which a large box has.
 * @csspart button - Every other button.
 * @csspart primary - A button in the accent colour.
 * @csspart notice - Why the record cannot be shown.
 */
export class TileMergeReview extends Viewer {
  static override styles = [themeStyles, viewerStyles, sliderStyles, layoutStyles, reviewStyles];

  /**
   * Replaces any of the texts, the board's included. The attribute takes JSON.
   * @attr messages
   */
  messages?: Partial<Messages & ReviewMessages>;

  /** @internal */
  protected readonly warn = createWarn('tm-review');
  readonly #texts: TextsController<MessageKey | ReviewKey> = new TextsController(
    this,
    { ...ENGLISH, ...REVIEW_ENGLISH },
    this.warn,
  );
  readonly #reviewer = new Reviewer(this, {
    onReady: (report) => this.#onReady(report),
    onFailure: (error) => this.warn(`could not review its game: ${error}`),
  });
  /** The moves whose better move has been found or asked for. */
  readonly #revealed = new Set<number>();
  /** What is on show in place of the game. It lasts until `move` changes. */
  #detour?: Retry | Comparison;
  #hadFocus = false;

  constructor() {
    super();
    this.addEventListener('keydown', ({ key, defaultPrevented, isComposing }) => {
      if (key !== 'Escape' || defaultPrevented || isComposing) return;
      this.#setDetour(undefined);
      this.fire('review-close');
    });
  }

  /** The tiles on show, also in a retry, or `undefined` without a game. */
  override get cells(): readonly number[] | undefined {
    return this.#game?.cells;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Its questions to the worker have been dropped.
    this.#detour = undefined;
  }

  /** @internal */
  protected get localizer(): Localizer<ReviewKey> {
    return this.#texts.localizer;
  }

  /** @internal */
  protected override get range(): readonly [number, number] {
    const end = this.timeline?.end;
    return end ? [firstReviewed(end), end.moves] : [0, 0];
  }

  /** @internal */
  protected override get steps(): Steps {
    const comparison = this.#comparison;
    if (!comparison) return super.steps;
    const go = (to: number): void => {
      comparison.step = to;
      this.requestUpdate();
    };
    return { first: 0, last: comparison.lastStep, at: comparison.step, go };
  }

  /** @internal */
  protected describe(): string {
    const { localizer } = this;
    const comparison = this.#comparison;
    if (comparison?.step) {
      return localizer.text('replayMoveOf', { move: comparison.step, moves: comparison.lastStep });
    }
    const { badge, title, sentences } = this.#comment;
    const heading = [localizer.text(...title), badge && localizer.text(badge.key)].filter(Boolean);
    return [`${heading.join('. ')}.`, ...sentences.map((each) => localizer.text(...each))].join(
      ' ',
    );
  }

  /** @internal */
  protected override seek(to: number): void {
    if (this.#retry) this.#detour = undefined;
    super.seek(to);
  }

  /** @internal */
  protected override takeKey(key: string, isOnButton: boolean): boolean {
    const retry = this.#retry;
    if (key === 'PageUp' || key === 'PageDown') {
      this.#open(this.#mistakeBeside(key === 'PageUp' ? 'reviewPrevious' : 'reviewNext'));
    } else if (!retry || this.shadowRoot?.activeElement?.localName === 'input') {
      return super.takeKey(key, isOnButton);
    } else if (Object.hasOwn(DIRECTION_KEYS, key)) void retry.play(DIRECTION_KEYS[key]);
    else if (key === 'Home') retry.restart();
    else return false;
    return true;
  }

  /** @internal */
  protected onNewGame(): void {
    if (this.hasUpdated) this.#setDetour(undefined);
    this.#revealed.clear();
    this.#reviewer.open(this.timeline?.end);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.#detour?.start.moves !== this.move) this.#detour = undefined;
    if (this.#retry?.isSolved) this.#revealed.add(this.move);
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
  }

  protected override render(): TemplateResult {
    const { localizer, transport } = this;
    const { report, hasFailed, percentDone } = this.#reviewer;
    const comment = this.#comment;
    const comparison = this.#comparison;
    const isWorking = this.timeline && !report && !hasFailed;
    const footer = isWorking
      ? progressBar(localizer, percentDone)
      : actionButtons(localizer, this.#actions);
    const current = report?.mistakes.find((mistake) => mistake === this.move);
    return this.renderFrame(
      localizer.text('reviewName'),
      html`<div class="layout">
        ${summary(localizer, report)}
        ${this.renderStage(comparison ? this.#renderBoth(comparison) : this.#renderBoard(comment))}
        ${card(localizer, comment, comparison ? undefined : this.#game?.score, footer)}
        ${this.slider.render(transport, this.describe(), this.#chart)}
        <div class="buttons">${this.#renderButtons()}</div>
        ${this.renderActions()}
        <div class="list">
          ${guard(
            [report, current, localizer],
            () => report && mistakeList(localizer, report, current, (move) => this.#open(move)),
          )}
        </div>
      </div>`,
    );
  }

  protected override updated(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    // What had focus has gone, or is a board that no longer plays.
    if (this.#hadFocus && (!focused || focused.matches('tm-board:not([interactive])'))) {
      this.focus({ preventScroll: true });
    }
    this.#scrollList();
    super.updated(changed);
  }

  get #retry(): Retry | undefined {
    return this.#detour instanceof Retry ? this.#detour : undefined;
  }

  get #comparison(): Comparison | undefined {
    return this.#detour instanceof Comparison ? this.#detour : undefined;
  }

  get #game(): Game | undefined {
    return this.#retry?.game ?? this.timeline?.at(this.move);
  }

  get #comment(): Comment {
    const { timeline, move, localizer } = this;
    const { report, hasFailed } = this.#reviewer;
    if (!timeline) return { title: ['reviewName'], sentences: [] };
    const rating = report?.at(move);
    const isRevealed = this.#revealed.has(move);
    if (rating && !hasFailed) {
      if (this.#comparison)
        return { title: ['reviewOutcomes'], sentences: [['reviewOutcomesHelp']] };
      if (this.#retry) return commentOnRetry(this.#texts, this.#retry, rating, isRevealed);
      const comment = commentOnMove(this.#texts, timeline.at(move), rating, isRevealed);
      const isFlawless = !report?.mistakes.length;
      return { ...comment, sentences: [...comment.sentences, ...(isFlawless ? [FLAWLESS] : [])] };
    }
    const played = timeline.playedAt(move);
    const ending = isOver(timeline.end) ? 'over' : 'reviewEnd';
    const title: Phrase = played ? moveTitle(localizer, move, played) : [ending];
    if (hasFailed) return { title, sentences: [['reviewFailed']] };
    if (!report) return { title, sentences: [['reviewWorking']] };
    if (!timeline.end.moves) return { title, sentences: [['reviewNoMoves']] };
    return { title, sentences: report.mistakes.length ? [] : [FLAWLESS] };
  }

  /** The buttons under the comment. */
  get #actions(): Action[] {
    const { move, localizer } = this;
    const { report } = this.#reviewer;
    const retry = this.#retry;
    const grade = report?.at(move)?.grade;
    const isRevealed = this.#revealed.has(move);
    const following = report?.mistakeAfter(move);
    const next: Action[] =
      following === undefined ? [] : [{ label: ['reviewNext'], run: () => this.#open(following) }];
    const tryAgain: Action = { label: ['reviewRetry'], run: () => this.#startRetry() };
    const answer: Action = { label: ['reviewShowAnswer'], run: () => this.#reveal() };
    const compare: Action = { label: ['reviewCompare'], run: () => void this.#compare() };
    const leave: Action = { label: ['reviewBackToGame'], run: () => this.#open(move) };

    if (this.#comparison) return [tryAgain, leave];
    if (retry?.movesPlayed) {
      const restart: Action = {
        label: ['reviewRestart', { move: localizer.grouped(move + 1) }],
        run: () => this.#startRetry(),
      };
      if (retry.isSolved) return [restart, { ...(next[0] ?? leave), isPrimary: true }];
      return [{ ...restart, isPrimary: true }, isRevealed ? compare : answer];
    }
    if (retry) return [leave, isRevealed ? compare : answer];
    if (!grade || !isBlamed(grade)) return next;
    return [{ ...tryAgain, isPrimary: true }, isRevealed ? compare : answer];
  }

  get #chart(): Picture | undefined {
    const { report } = this.#reviewer;
    const end = this.timeline?.end;
    if (!report || !end?.moves || this.#comparison) return undefined;
    const caption = this.localizer.html('reviewChart', { moves: horizonOf(end.setup.size) });
    return {
      content: html`${guard([report], () => chart(report, end))}<small>${caption}</small>`,
      marks: report.mistakes,
    };
  }

  #renderBoard(comment: Comment): TemplateResult {
    // Marks that change with every move would only flicker.
    const { arrow, wrongArrow, highlight }: Partial<Comment> = this.playback.isPlaying
      ? {}
      : comment;
    return html`<tm-board
      exportparts=${BOARD_PARTS}
      ?interactive=${Boolean(this.#retry)}
      .cells=${this.cells}
      .arrow=${arrow}
      .wrongArrow=${wrongArrow}
      .highlight=${highlight?.join(' ')}
      .messages=${this.messages}
      .faces=${this.faces}
      @board-move=${(event: CustomEvent<{ direction: Direction }>) => {
        event.stopPropagation();
        void this.#retry?.play(event.detail.direction);
      }}
    ></tm-board>`;
  }

  #renderBoth(comparison: Comparison): TemplateResult {
    const { localizer } = this;
    const figure = (line: 'played' | 'better'): TemplateResult => {
      const { game, next } = comparison.stopOf(comparison[line]);
      const [{ next: first = 'up' }] = comparison[line];
      const isTheMistake = line === 'played' && comparison.step === 0;
      const label = line === 'played' ? 'reviewPlayedLine' : 'reviewBetterLine';
      return html`<figure class=${line}>
        <figcaption>${localizer.html(label, { direction: localizer.text(first) })}</figcaption>
        <tm-board
          exportparts=${BOARD_PARTS}
          .cells=${game.cells}
          .arrow=${isTheMistake ? undefined : next}
          .wrongArrow=${isTheMistake ? next : undefined}
          .messages=${this.messages}
          .faces=${this.faces}
        ></tm-board>
        <p>
          ${
            isOver(game)
              ? html`<b>${localizer.html('over')}</b>`
              : localizer.html('scoreSoFar', { score: localizer.grouped(game.score) })
          }
        </p>
      </figure>`;
    };
    return html`<div class="both">${figure('played')}${figure('better')}</div>`;
  }

  #renderButtons(): TemplateResult {
    const { localizer, transport } = this;
    const retry = this.#retry;
    if (retry) {
      const legal = legalMoves(retry.game.cells);
      return html`${Object.values(DIRECTION_KEYS).map((direction) =>
        iconButton(localizer, direction, {
          content: icon(ARROW_ICON),
          className: direction,
          isDisabled: !legal.includes(direction),
          onClick: () => void retry.play(direction),
        }),
      )}
      ${iconButton(localizer, 'reviewBackToGame', {
        content: icon(ICONS.reviewBackToGame),
        onClick: () => this.#open(this.move),
      })}`;
    }
    const jump = (label: 'reviewPrevious' | 'reviewNext'): TemplateResult => {
      const mistake = this.#mistakeBeside(label);
      return iconButton(localizer, label, {
        content: icon(ICONS[label]),
        isDisabled: mistake === undefined,
        onClick: () => this.#open(mistake),
      });
    };
    return html`${jump('reviewPrevious')} ${stepButtons(transport, Boolean(this.#comparison))}
    ${jump('reviewNext')} ${speedButton(transport)}`;
  }

  #mistakeBeside(side: 'reviewPrevious' | 'reviewNext'): number | undefined {
    const { report } = this.#reviewer;
    return side === 'reviewNext'
      ? report?.mistakeAfter(this.move)
      : report?.mistakeBefore(this.move);
  }

  /** Keeps the current mistake in view. `scrollIntoView` would move the page too. */
  #scrollList(): void {
    const row = this.renderRoot.querySelector<HTMLElement>('[aria-current=true]');
    const list = row?.closest('ol');
    if (!row || !list) return;
    const least = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(least, list.scrollTop));
  }

  #onReady(report: Report): void {
    if (!this.isMoveChosen && !this.playback.isPlaying) this.move = report.opening ?? this.move;
    if (this.matches(':focus-within')) this.#tell();
    this.fire('review-ready', { review: structuredClone(report.review) });
  }

  #tell(): void {
    this.announcer.announceWhenQuiet(() => this.describe());
    this.requestUpdate();
  }

  #setDetour(detour: Retry | Comparison | undefined): void {
    if (detour || this.#detour) this.pause();
    this.#detour = detour;
    this.requestUpdate();
  }

  /** Goes to a move of the game itself. */
  #open(move: number | undefined): void {
    if (move === undefined) return;
    this.#setDetour(undefined);
    this.seek(move);
  }

  #startRetry(): void {
    const start = this.timeline?.at(this.move);
    if (!start) return;
    const rate = this.#reviewer.rate.bind(this.#reviewer);
    if (this.#retry) this.#retry.restart();
    else this.#setDetour(new Retry(start, rate, () => this.#tell()));
    this.#tell();
    this.focus({ preventScroll: true });
  }

  #reveal(): void {
    this.#revealed.add(this.move);
    if (this.#retry) this.#startRetry();
    this.pause();
    this.#tell();
  }

  async #compare(): Promise<void> {
    const { timeline, move } = this;
    const rating = this.#reviewer.report?.at(move);
    if (!timeline || !rating) return;
    const comparison = new Comparison(timeline, move, rating.best);
    this.#setDetour(comparison);
    this.#tell();
    await comparison.workOut((game) => this.#reviewer.rate(game));
    this.requestUpdate();
    if (this.#detour === comparison) this.playback.playUnasked();
  }
}

const FLAWLESS: Phrase = ['reviewFlawless'];
