import { html, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Direction, Game } from '../../../../core/src/index.js';
import { horizonOf } from '../../../../solver/src/horizon.js';
import type { Habit } from '../../../../solver/src/index.js';
import { HABIT_KEYS } from '../../shared/habits/messages.js';
import { afterTag, afterTagStyles } from '../../shared/habits/slip-picture.js';
import { directionOf, isFreeEscape, useUp } from '../../shared/keys.js';
import { guardPresses } from '../../shared/press-guard.js';
import type { Steps } from '../../shared/viewer/playback.js';
import type { Picture } from '../../shared/viewer/slider.js';
import { sliderStyles } from '../../shared/viewer/slider.styles.js';
import { Viewer } from '../../shared/viewer/viewer.js';
import { viewerStyles } from '../../shared/viewer/viewer.styles.js';
import type { Localizer } from '../../shared/text/localizer.js';
import { ENGLISH, type MessageKey, type Messages } from '../../shared/text/messages.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import { board, bothBoards } from './boards.js';
import { choiceButtons, controlButtons, leaveButton } from './buttons.js';
import { chart } from './chart.js';
import { Comparison } from './comparison.js';
import { layoutStyles } from './layout.styles.js';
import { REVIEW_ENGLISH, type ReviewKey, type ReviewMessages } from './messages.js';
import { card, mistakeList, progressBar, scrollToCurrent } from './panels.js';
import type { Report } from './report.js';
import { Retry } from './retry.js';
import { reviewStyles } from './review.styles.js';
import { firstReviewed, Reviewer } from './reviewer.js';
import type { Commands, Scene } from './scene.js';
import { SlideDelay } from './slide-delay.js';
import { adviceOn, summary } from './summary.js';
import { commentOn, isComplete, quotesChance, type Marks, type Phrase } from './wording.js';

/**
 * Grades the moves of a recorded game, and tells the player which habit to work on. It charts how
 * safe the game was at each move, and lets the player try each mistake again. It has the keys of
 * `<tm-replay>`, but Page Up and Page Down go from mistake to mistake.
 *
 * @tag tm-review
 *
 * @fires review-ready - The game has been graded. `review` has the grade of each move.
 * @fires review-close - The user pressed Escape while no retry or comparison was open. Listen for it to close the review.
 * @fires replay-change - The board shows a different move.
 *
 * @slot habit-<id> - Your own link to a lesson on one habit, such as `habit-corner`. It appears beside "What to work on" when the review advises that habit.
 * @slot actions - Your own buttons, in a row under the controls.
 *
 * @csspart summary - The "What to work on" box, which names a habit and says how often the player kept it.
 * @csspart example - Each button in the summary that opens an example move.
 * @csspart comment - The box that describes the current move.
 * @csspart grade - The badge with the move's grade, in the comment.
 * @csspart slider - The chart with its caption. It is also the slider that goes through the game.
 * @csspart score - The score, above the chart.
 * @csspart mistake - Each row in the list of mistakes. The list appears only when the element is large enough.
 * @csspart board
 * @csspart cell
 * @csspart tile
 * @csspart tile-<value>
 * @csspart picture
 * @csspart arrow
 * @csspart wrong-arrow
 * @csspart highlight
 * @csspart button - Every button except the rows in the list of mistakes.
 * @csspart primary - The buttons in the accent colour.
 * @csspart notice - The message that says why the record cannot be shown.
 *
 * @cssprop --tm-accent
 * @cssprop --tm-on-accent
 * @cssprop --tm-surface
 * @cssprop --tm-text
 * @cssprop --tm-board
 * @cssprop --tm-cell
 * @cssprop --tm-gap
 * @cssprop --tm-radius
 * @cssprop --tm-duration
 * @cssprop --tm-board-size
 */
export class TileMergeReview extends Viewer {
  static override styles = [
    themeStyles,
    viewerStyles,
    sliderStyles,
    layoutStyles,
    reviewStyles,
    afterTagStyles,
  ];

  static override properties = { ...Viewer.properties, habit: {} };

  /**
   * The habit to show under "What to work on", for example one that you found over several games.
   * It is ignored if this game never broke that habit. Changing it starts the review again.
   * Default: The habit that this game suggests.
   */
  habit?: Habit;

  /** Your own texts, by message key, including those of the board. The attribute takes JSON. */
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
    onDeepChance: (move) => this.#onDeepChance(move),
    onFailure: (error) => {
      this.#setAlternative(undefined);
      this.warn(`could not review its game: ${error}`);
    },
  });
  readonly #commands: Commands = {
    open: (move) => this.#open(move),
    begin: () => {
      this.#showOpening();
      this.#tell();
    },
    retry: () => this.#startRetry(),
    reveal: () => this.#reveal(),
    compare: () => void this.#compare(),
    reviewAgain: () => this.onNewGame(),
  };
  readonly #slideDelay = new SlideDelay(this);
  /** For each move, the better one that the player has found or asked for. */
  readonly #answers = new Map<number, Direction>();
  /** The move whose answer is shown, until the user goes to another move. */
  #revealedMove?: number;
  /** The retry or comparison that is shown in place of the game, until `move` changes. */
  #alternative?: Retry | Comparison;
  /** The move that is shown with "What to work on", until the user goes to another move. */
  #openingMove?: number;
  #hadFocus = false;

  constructor() {
    super();
    guardPresses(this);
    this.addEventListener('keydown', (event) => isFreeEscape(event) && this.#onEscape(event));
  }

  /**
   * The tiles before the move that is described, row by row, with 0 for an empty cell. While the
   * player tries a move again, they are the tiles of that retry. It is `undefined` without a valid
   * record.
   */
  override get cells(): readonly number[] | undefined {
    return this.#game?.cells;
  }

  /**
   * Plays the game from the current move, or from the start if it is at the end. If the player is
   * trying a move again, it ends that retry first.
   */
  override play(): void {
    if (this.#retry) this.#setAlternative(undefined);
    super.play();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Disconnecting cancels the worker's jobs, so a retry or a comparison could not finish.
    this.#setAlternative(undefined);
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
    const scene = this.#scene;
    const say = (phrases: readonly Phrase[]): string[] =>
      phrases.filter(isComplete).map((phrase) => localizer.text(...phrase));
    const { badge, title, sentences, habit } = commentOn(scene, localizer);
    const headings = say(
      scene.isOpening ? [['reviewWorkOn']] : badge ? [title, [badge.key]] : [title],
    );
    const words = scene.isOpening
      ? say(adviceOn(scene, localizer))
      : say(habit ? [...sentences, [HABIT_KEYS[habit]]] : sentences);
    return [...headings.map((heading) => `${heading}.`), ...words].join(' ');
  }

  /** @internal */
  protected override seek(to: number): void {
    if (this.#retry) this.#alternative = undefined;
    this.#openingMove = undefined;
    super.seek(to);
  }

  /** @internal */
  protected override takeKey(event: KeyboardEvent, isOnButton: boolean): boolean {
    const { report, move, retry } = this.#scene;
    const { key } = event;
    const direction = directionOf(event, 'arrows');
    const isOnSlider = this.shadowRoot?.activeElement?.localName === 'input';
    if (key === 'PageUp') this.#open(report?.mistakeBefore(move));
    else if (key === 'PageDown') this.#open(report?.mistakeAfter(move));
    else if (!retry || isOnSlider) return super.takeKey(event, isOnButton);
    else if (direction) void retry.play(direction);
    else if (key === 'Home') retry.restart();
    else return false;
    return true;
  }

  /** @internal */
  protected onNewGame(): void {
    this.#setAlternative(undefined);
    this.#openingMove = this.#revealedMove = undefined;
    this.#answers.clear();
    const { habit } = this;
    if (habit && !Object.hasOwn(HABIT_KEYS, habit)) {
      this.warn(`ignores the habit "${habit}": use ${Object.keys(HABIT_KEYS).join(', ')}`);
    }
    this.#reviewer.open(this.timeline?.end, habit);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('habit') && !changed.has('record')) this.onNewGame();
    if (this.#alternative && this.#alternative.start.moves !== this.move)
      this.#setAlternative(undefined);
    if (this.#openingMove !== this.move || this.#alternative) this.#openingMove = undefined;
    if (this.#revealedMove !== this.move) this.#revealedMove = undefined;
    if (this.#retry?.solution) this.#noteAnswer(this.#retry.solution);
    const { move, fault, isRevealed } = this.#scene;
    const showsSlip = fault?.slip && !isRevealed && !this.#alternative && !this.playback.isPlaying;
    this.#slideDelay.follow(showsSlip ? move : undefined);
    this.#deepen();
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
  }

  protected override render(): TemplateResult {
    const { localizer, transport } = this;
    const scene = this.#scene;
    const { timeline, report, retry, comparison } = scene;
    const comment = commentOn(scene, localizer);
    // Marks that change with every move would only flicker.
    const marks: Marks = this.playback.isPlaying ? {} : comment;
    const boards = comparison
      ? bothBoards(this, localizer, comparison, scene.fault?.slip)
      : html`${board(this, { cells: this.cells, ...marks }, retry)}${marks.after && afterTag(localizer, marks.after)}`;
    const footer =
      timeline && !report && !scene.hasFailed
        ? progressBar(localizer, this.#reviewer.percentDone)
        : choiceButtons(localizer, scene, this.#commands);
    const current = report?.listed.find((move) => move === scene.move);
    const list = guard(
      [report, current, localizer],
      () => report && mistakeList(localizer, report, current, this.#commands.open),
    );
    return this.renderFrame(
      localizer.text('reviewName'),
      html`<div class="layout">
        <div class="top">${this.slider.render(transport, this.describe(), this.#chart)}</div>
        ${this.renderStage(boards)}
        <div class="panel">
          <div class="words ${scene.isOpening ? 'opening' : ''}">
            ${summary(localizer, scene, this.#commands)}
            ${card(localizer, comment, leaveButton(localizer, scene, this.#commands), footer)}
            <div class="list">${list}</div>
          </div>
          <div class="buttons">${controlButtons(localizer, scene, this.#commands, transport)}</div>
          ${this.renderActions()}
        </div>
      </div>`,
    );
  }

  protected override updated(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    // Focus is lost if its element was removed or hidden, or is a board that takes no more moves.
    const isLost =
      !focused?.getClientRects().length || focused.matches('tm-board:not([interactive])');
    if (this.#hadFocus && isLost) this.focus({ preventScroll: true });
    scrollToCurrent(this.renderRoot);
    super.updated(changed);
  }

  get #retry(): Retry | undefined {
    return this.#alternative instanceof Retry ? this.#alternative : undefined;
  }

  get #comparison(): Comparison | undefined {
    return this.#alternative instanceof Comparison ? this.#alternative : undefined;
  }

  get #game(): Game | undefined {
    return this.#retry?.game ?? this.timeline?.at(this.move);
  }

  get #scene(): Scene {
    const { timeline, move } = this;
    const { report, hasFailed, deepChances } = this.#reviewer;
    const fault = report?.lesson.faults.get(move);
    return {
      timeline,
      move,
      report,
      hasFailed,
      fault: fault && { ...fault, answer: this.#answers.get(move) ?? fault.answer },
      deepChance: deepChances.get(move),
      isOpening: this.#openingMove === move,
      isRevealed: this.#revealedMove === move,
      hasSlid: this.#slideDelay.isOver,
      retry: this.#retry,
      comparison: this.#comparison,
    };
  }

  get #chart(): Picture | undefined {
    const { localizer } = this;
    const { timeline, report, comparison } = this.#scene;
    if (!report || !timeline?.end.moves || comparison) return undefined;
    const { end } = timeline;
    const score = localizer.grouped(this.#game?.score ?? 0);
    return {
      caption: html`${localizer.html('reviewChart', { moves: horizonOf(end.setup.size) })}
        <b part="score">${localizer.html('scoreSoFar', { score })}</b>`,
      content: guard([report], () => chart(report, end)),
      marks: report.marked,
    };
  }

  /** Escape closes a retry or a comparison first. Only the next press reaches the page. */
  #onEscape(event: KeyboardEvent): void {
    if (!this.#alternative) return this.fire('review-close');
    useUp(event);
    this.#open(this.move);
  }

  #onReady(report: Report): void {
    const isLeftAlone = !this.isMoveChosen && !this.playback.isPlaying;
    if (isLeftAlone && report.review.moves.length) this.#showOpening();
    if (this.matches(':focus-within')) this.#tell();
    this.fire('review-ready', { review: structuredClone(report.review) });
  }

  /**
   * Asks the solver for a more exact chance at the current move. Once the user is stepping through
   * the game, it asks for the moves on either side too, so that their figures are ready.
   */
  #deepen(): void {
    const { timeline, report, move, isOpening } = this.#scene;
    if (!timeline || !report || this.#alternative) return;
    const near = isOpening ? [move] : [move, move + 1, move - 1];
    const quoted = near.filter((each) => quotesChance(report, each));
    void this.#reviewer.deepen(timeline, quoted);
  }

  #onDeepChance(move: number): void {
    const isRead = move === this.move && !this.#scene.isOpening && !this.playback.isPlaying;
    // A screen reader already reads out the value of a focused slider.
    const isOnSlider = this.shadowRoot?.activeElement?.localName === 'input';
    if (isRead && !this.#alternative && !isOnSlider && this.matches(':focus-within')) this.#tell();
  }

  #showOpening(): void {
    this.#setAlternative(undefined);
    this.#revealedMove = undefined;
    this.move = this.#openingMove = this.#reviewer.report?.examples[0] ?? this.move;
  }

  #tell(): void {
    this.announcer.announceWhenQuiet(() => this.describe());
    this.requestUpdate();
  }

  #setAlternative(alternative: Retry | Comparison | undefined): void {
    if (alternative || this.#alternative) this.pause();
    this.#alternative = alternative;
    this.requestUpdate();
  }

  #open(move: number | undefined): void {
    if (move === undefined) return;
    this.#setAlternative(undefined);
    this.seek(move);
  }

  #startRetry(): void {
    const start = this.timeline?.at(this.move);
    if (!start) return;
    const rate = this.#reviewer.rate.bind(this.#reviewer);
    const habit = this.#scene.fault?.slip?.habit;
    const task = { start, habit, isAnswerKnown: this.#answers.has(this.move) };
    this.#setAlternative(new Retry(task, rate, () => this.#tell()));
    this.#tell();
    this.focus({ preventScroll: true });
  }

  #noteAnswer(answer: Direction): void {
    this.#answers.set(this.move, answer);
    this.#revealedMove = this.move;
  }

  #reveal(): void {
    const { fault } = this.#scene;
    if (fault) this.#noteAnswer(fault.answer);
    this.#openingMove = undefined;
    if (this.#retry) this.#startRetry();
    this.pause();
    this.#tell();
  }

  async #compare(): Promise<void> {
    const { timeline, move, fault } = this.#scene;
    const played = timeline?.playedAt(move);
    if (!timeline || !played || !fault) return;
    this.#noteAnswer(fault.answer);
    const comparison = new Comparison(timeline, move, played, fault.answer);
    this.#setAlternative(comparison);
    this.#tell();
    await comparison.workOut((game) => this.#reviewer.rate(game));
    this.requestUpdate();
    if (this.#alternative === comparison) this.playback.playUnasked();
  }
}
