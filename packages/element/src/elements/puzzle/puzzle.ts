import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { legalMoves, type Direction } from '../../../../core/src/index.js';
import { COUNT, JSON_OBJECT } from '../../shared/attributes.js';
import { BaseElement } from '../../shared/base-element.js';
import { BOARD_PARTS } from '../../shared/board-parts.js';
import { iconButton } from '../../shared/icon-button.js';
import { CHEVRON, CLOSE, DONE, icon } from '../../shared/icons.js';
import { BUTTON_ORDER, directionOf, useUp } from '../../shared/keys.js';
import { guardPresses } from '../../shared/press-guard.js';
import { Announcer } from '../../shared/text/announcer.js';
import type { Faces } from '../../shared/text/faces.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import type { BoardEventMap } from '../board/index.js';
import { PUZZLE_ENGLISH, type PuzzleKey, type PuzzleMessages } from './messages.js';
import { puzzleStyles } from './puzzle.styles.js';
import { firstStep, nextStep, type Step } from './step.js';
import { readTask, type Task } from './task.js';
import { newTileIn, questionOf, verdictOn, type Phrase } from './wording.js';

const TASK_PROPERTIES = ['position', 'answer', 'make', 'moves'] as const;

/** White space around a `solved` child fills the default slot too, and must not hide the question. */
const isQuestion = (node: Node): boolean =>
  node.nodeType === node.TEXT_NODE
    ? Boolean(node.textContent?.trim())
    : node.nodeType === node.ELEMENT_NODE && !(node as Element).slot;

/**
 * Sets the player a task on a position: find the best move, make a tile, or survive for a number of
 * moves. It is played with the arrow keys, WASD, swipes or its own buttons, and stores nothing.
 *
 * @tag tm-puzzle
 *
 * @fires puzzle-result - A try has ended, and `solved` says whether it succeeded. Pressing Show solution during a try ends it as unsolved.
 *
 * @slot - Your own question, which replaces the built-in one.
 * @slot solved - Your explanation. It appears under the puzzle once the player has solved it or played through its solution.
 *
 * @csspart question - The question.
 * @csspart board
 * @csspart cell
 * @csspart tile
 * @csspart tile-<value>
 * @csspart picture
 * @csspart arrow
 * @csspart wrong-arrow
 * @csspart highlight
 * @csspart verdict - The box that says whether the moves so far are right.
 * @csspart controls - The row of direction buttons.
 * @csspart button - Every button.
 * @csspart primary - The button to press next, in the accent colour.
 * @csspart notice - The message that says why the puzzle cannot be played.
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
 * @cssprop --tm-board-size - The width of the board, as a length. Default: From 12em to 24em, to fit the window.
 */
export class TileMergePuzzle extends BaseElement {
  static override styles = [themeStyles, puzzleStyles];

  static override properties = {
    position: {},
    answer: {},
    make: COUNT,
    moves: COUNT,
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
  };

  /**
   * The position to solve, such as `2 2 . / . 4 . / . . .`. A puzzle needs this, and either
   * `answer` or `moves`.
   */
  position?: string;
  /**
   * The right moves, such as `left down`. Playing any one of them solves the puzzle. It cannot be
   * combined with `make` or `moves`.
   */
  answer?: string;
  /** The tile that the player must make by a merge. It needs `moves` too. */
  make?: number;
  /**
   * With `make`, the most moves that the player may take. Without `make`, the number of moves that
   * the player must play and still have a move left.
   */
  moves?: number;
  /** Your own texts, by message key, including those of the board. The attribute takes JSON. */
  messages?: Partial<PuzzleMessages>;
  /** Words or images to show on the tiles in place of their numbers. The attribute takes JSON. */
  faces?: Faces;

  readonly #warn = createWarn('tm-puzzle');
  readonly #texts = new TextsController(this, PUZZLE_ENGLISH, this.#warn);
  readonly #announcer = new Announcer(this);
  #task?: Task;
  #problem?: string;
  #step?: Step;
  #showsSolution = false;
  /** Whether the last move that was asked for changed nothing. */
  #isBlocked = false;

  constructor() {
    super();
    guardPresses(this);
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.shadowRoot?.querySelector('tm-board')?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!TASK_PROPERTIES.some((name) => changed.has(name))) return;
    this.#task = this.#problem = undefined;
    try {
      if (TASK_PROPERTIES.some((name) => this[name])) this.#task = readTask(this);
    } catch (error) {
      this.#problem = (error as RangeError).message;
      this.#warn(`cannot be played. ${this.#problem}`);
    }
    this.#step = this.#task && firstStep(this.#task);
    this.#showsSolution = this.#isBlocked = false;
  }

  protected override render(): TemplateResult | undefined {
    // A server that renders the page has no children to read.
    if (!this.ownerDocument) return undefined;
    const task = this.#task;
    const hasOwnQuestion = [...this.childNodes].some(isQuestion);
    const question = task && this.#texts.localizer.html(...questionOf(task, this.#texts));
    return html`<div class="themed" role="group" aria-labelledby="question">
      <div class="box">
        <div class="layout" @keydown=${this.#onKeyDown}>
          <div id="question" part="question">
            <slot ?hidden=${!hasOwnQuestion} @slotchange=${() => this.requestUpdate()}></slot>
            ${hasOwnQuestion ? nothing : question}
          </div>
          <div class="stage">${this.#renderBoard()}</div>
          ${this.#renderVerdict()} ${this.#renderButtons()}
        </div>
      </div>
      <slot name="solved" ?hidden=${!this.#explanation}></slot>
      <div class="spoken" role="status" .textContent=${this.#announcer.text}></div>
    </div>`;
  }

  #renderBoard(): TemplateResult {
    if (this.#problem) {
      return html`<p part="notice" role="alert">
        <b>${this.#texts.localizer.html('puzzleBad')}</b>
        <span lang="en" dir="ltr" .textContent=${`${this.#problem}.`}></span>
      </p>`;
    }
    const step = this.#step;
    const onMove = (event: BoardEventMap['board-move']): void => {
      // This board is private, so the page must not get its `board-move` events.
      event.stopPropagation();
      this.#play(event.detail.direction);
    };
    return html`<tm-board
      exportparts=${BOARD_PARTS}
      ?interactive=${Boolean(step)}
      .cells=${step?.cells}
      .arrow=${this.#showsSolution ? step?.answers[0] : undefined}
      .wrongArrow=${step?.outcome === 'failed' ? step.played : undefined}
      .highlight=${step?.highlight?.join(' ')}
      .messages=${this.messages}
      .faces=${this.faces}
      @board-move=${onMove}
    ></tm-board>`;
  }

  #renderVerdict(): TemplateResult {
    const { localizer } = this.#texts;
    const [headline, detail] = this.#verdict.map((phrase) => localizer.html(...phrase));
    const outcome = this.#showsSolution ? undefined : this.#step?.outcome;
    const help = html`<span class="keys">${localizer.html('help')}</span>
      <span class="touch">${localizer.html('helpTouch')}</span>`;
    return html`<div class=${outcome ?? ''} part="verdict">
      ${outcome && icon(outcome === 'solved' ? DONE : CLOSE)}
      <p>${headline ? html`<b>${headline}</b> ${detail}` : this.#step && help}</p>
    </div>`;
  }

  #renderButtons(): TemplateResult {
    const { localizer } = this.#texts;
    const step = this.#step;
    const isShown = this.#showsSolution;
    const isOpen = Boolean(step && !step.outcome);
    const arrow = (direction: Direction): TemplateResult =>
      iconButton(localizer, direction, {
        content: icon(CHEVRON),
        className: `quiet ${direction}`,
        isDisabled: !isOpen,
        onClick: () => this.#play(direction),
      });
    const button = (key: PuzzleKey, act: () => void, canAct: boolean, isNext = false): unknown =>
      html`<button
        class=${isNext ? 'primary' : ''}
        part=${isNext ? 'button primary' : 'button'}
        aria-disabled=${!canAct}
        ?data-once=${key !== 'puzzleNext'}
        @click=${() => canAct && act()}
      >
        ${localizer.html(key)}
      </button>`;
    return html`<div part="controls">${BUTTON_ORDER.map(arrow)}</div>
      <div class="buttons">
        ${button('tryAgain', () => this.#restart(), isShown || Boolean(step?.played), this.#needsAnotherTry)}
        ${
          isShown && step && isOpen
            ? button('puzzleNext', () => this.#play(step.answers[0]), true, true)
            : button('puzzleShow', () => this.#showSolution(), Boolean(step))
        }
      </div>`;
  }

  get #verdict(): Phrase[] {
    const [task, step] = [this.#task, this.#step];
    if (this.#isBlocked) return [['blocked']];
    return task && step ? verdictOn(task, step, this.#showsSolution, this.#texts) : [];
  }

  /** The children in the `solved` slot, or `undefined` while they are hidden. */
  get #explanation(): Element[] | undefined {
    const children = [...this.children].filter(({ slot }) => slot === 'solved');
    return this.#step?.outcome === 'solved' && children.length ? children : undefined;
  }

  get #needsAnotherTry(): boolean {
    return this.#step?.outcome === (this.#showsSolution ? 'solved' : 'failed');
  }

  #play(direction: Direction): void {
    const [task, step] = [this.#task, this.#step];
    if (!task || !step || step.outcome) return;
    if (this.#showsSolution && !step.answers.includes(direction)) return this.#tell();
    this.#isBlocked = !legalMoves(step.cells).includes(direction);
    if (this.#isBlocked) return this.#tell();
    const next = (this.#step = nextStep(task, step, direction));
    this.#tell(newTileIn(next, this.#texts));
    if (next.outcome && !this.#showsSolution) this.#report(next.outcome === 'solved');
  }

  #restart(showsSolution = false): void {
    const task = this.#task as Task;
    this.#step = firstStep(task);
    this.#showsSolution = showsSolution;
    this.#isBlocked = false;
    this.#tell(showsSolution ? [] : [['undone']]);
    if (!showsSolution) this.focus({ preventScroll: true });
  }

  #showSolution(): void {
    const isTrying = !this.#step?.outcome;
    this.#restart(true);
    if (isTrying) this.#report(false);
  }

  #tell(before: readonly Phrase[] = []): void {
    const { localizer } = this.#texts;
    const sentences = [...before, ...this.#verdict].map((phrase) => localizer.text(...phrase));
    const explanation = this.#explanation?.map(({ textContent }) => textContent?.trim()) ?? [];
    this.#announcer.announceNow(() => [...sentences, ...explanation].join(' '));
  }

  #report(solved: boolean): void {
    const init = { detail: { solved }, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent('puzzle-result', init));
  }

  /**
   * Handles direction keys while a button has focus, and Enter or Space on the board. The board
   * handles its own direction keys.
   */
  #onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (!isPlain || target.getRootNode() !== this.shadowRoot) return;
    const direction = directionOf(event, 'wasd');
    const confirms = /^(Enter| )$/.test(event.key) && target.localName === 'tm-board';
    if (direction) this.#play(direction);
    else if (confirms && this.#needsAnotherTry) this.#restart();
    // Space on the board is always consumed, so that it does not scroll the page.
    else if (!confirms || event.key === 'Enter') return;
    useUp(event);
  }
}
