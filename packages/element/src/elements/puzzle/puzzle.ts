import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { legalMoves, type Direction } from '../../../../core/src/index.js';
import { JSON_OBJECT } from '../../shared/attributes.js';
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
 * A position with a task: find the move, make a tile, or last some moves. It takes the arrow keys,
 * WASD, swipes and its own buttons, and stores nothing.
 *
 * @tag tm-puzzle
 *
 * @fires {CustomEvent<{ solved: boolean }>} puzzle-result - `{ solved }`. A try has ended. Asking for the solution ends it unsolved.
 *
 * @slot - Replaces the question.
 * @slot solved - An explanation, shown under the puzzle once it is solved or its solution has been played.
 *
 * @csspart question - What is asked.
 * @csspart verdict - The box that says how the try stands.
 * @csspart controls - The row of direction buttons.
 * @csspart button - Every button.
 * @csspart primary - The button in the accent colour.
 * @csspart notice - Why the puzzle cannot be played.
 */
export class TileMergePuzzle extends BaseElement {
  static override styles = [themeStyles, puzzleStyles];

  static override properties = {
    position: {},
    answer: {},
    make: {},
    moves: {},
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
  };

  /** The tiles, written as for the game's `start`. */
  position?: string;
  /** The right moves, such as `left down`. Any one of them solves it. */
  answer?: string;
  /** The tile to make by a merge, within `moves`. */
  make?: number;
  /** How many moves there are to make the tile in. Without `make`, how many to play and still have one left. */
  moves?: number;
  /** Replaces any of the texts, the board's included. The attribute takes JSON. */
  messages?: Partial<PuzzleMessages>;
  /** Labels or images for tiles, by value. The attribute takes JSON. */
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

  /** Gives the board the keys. */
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
      // The page has no board here to move.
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

  /** The author's children in the slot `solved`, while they are on show. */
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

  /** The board takes its own arrows. These are the keys of the buttons, and Enter on the board. */
  #onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (!isPlain || target.getRootNode() !== this.shadowRoot) return;
    const direction = directionOf(event, 'wasd');
    const confirms = /^(Enter| )$/.test(event.key) && target.localName === 'tm-board';
    if (direction) this.#play(direction);
    else if (confirms && this.#needsAnotherTry) this.#restart();
    // Space never scrolls the page from under the board.
    else if (!confirms || event.key === 'Enter') return;
    useUp(event);
  }
}
