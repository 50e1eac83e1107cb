import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { parseRecord } from '../../../../core/src/index.js';
import { invalidValue } from '../../../../core/src/internal.js';
import { JSON_OBJECT } from '../attributes.js';
import { BaseElement } from '../base-element.js';
import { Announcer } from '../text/announcer.js';
import type { Faces } from '../text/faces.js';
import type { Localizer } from '../text/localizer.js';
import type { Warn } from '../warn.js';
import type { Transport } from './controls.js';
import type { ViewerKey } from './messages.js';
import { clamp, Playback, type Steps } from './playback.js';
import { Slider } from './slider.js';
import { Timeline } from './timeline.js';

/** Far longer than any game that a person plays, and still parsed in about a second. */
const MAX_MOVES = 1_000_000;

const STEP_KEYS: Readonly<Partial<Record<string, number>>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  Home: -Infinity,
  End: Infinity,
};

/**
 * What `<tm-replay>` and `<tm-review>` share: a record, the current move, and the ways to step
 * through the game.
 */
export abstract class Viewer extends BaseElement {
  static override properties = {
    record: {},
    // The setter converts the attribute's text, so that its warning can quote it.
    move: { noAccessor: true },
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
  };

  /** The record of the game to show. It may have up to 1,000,000 moves. */
  record?: string;

  /** Words or images to show on the tiles in place of their numbers. The attribute takes JSON. */
  faces?: Faces;

  /** @internal */
  protected abstract readonly warn: Warn;
  /** @internal */
  protected readonly playback = new Playback(this, () => this.steps);
  /** @internal */
  protected readonly slider = new Slider();
  /** @internal */
  protected readonly announcer = new Announcer(this);

  #parsed: { record?: string; timeline?: Timeline; problem?: string } = {};
  #wantedMove?: number;
  /** Whether `move` was set since the last update. If so, a new record does not reset it. */
  #isMoveFresh = false;
  #drawn: { timeline?: Timeline; move?: number } = {};
  #hasActions = false;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#onKeyDown(event));
  }

  /**
   * The current move, as the number of moves that have been played on the board. Set it to jump
   * there. A new `record` resets it, unless you set both together.
   * @default 0
   */
  get move(): number {
    const [first, last] = this.range;
    return clamp(this.#wantedMove ?? first, first, last);
  }

  set move(move: number) {
    const count = Math.trunc(move ?? NaN);
    this.#wantedMove = Number.isNaN(count) ? undefined : count;
    if (move && Number.isNaN(count)) this.warn(invalidValue('move', 'a number', move).message);
    this.#isMoveFresh = true;
    this.requestUpdate();
  }

  /**
   * The tiles on the board, row by row, with 0 for an empty cell. It is `undefined` without a valid
   * record.
   */
  get cells(): readonly number[] | undefined {
    return this.timeline?.at(this.move).cells;
  }

  /**
   * Plays the game from the current move, or from the start if it is at the end. Playback waits
   * while the element is out of sight.
   */
  play(): void {
    this.playback.play();
  }

  /** Pauses at the current move. */
  pause(): void {
    this.playback.pause();
  }

  /** Focuses the element, so that its keys work. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    const root = this.shadowRoot;
    const board = root?.querySelector<HTMLElement>('tm-board[interactive]');
    (board ?? root?.querySelector('input'))?.focus(options);
  }

  /** @internal */
  protected abstract get localizer(): Localizer<ViewerKey>;

  /**
   * Describes the current position for a screen reader.
   * @internal
   */
  protected abstract describe(): string;

  /** @internal */
  protected get timeline(): Timeline | undefined {
    if (this.record !== this.#parsed.record) this.#parse();
    return this.#parsed.timeline;
  }

  /**
   * The least and the greatest `move`.
   * @internal
   */
  protected get range(): readonly [first: number, last: number] {
    return [0, this.timeline?.end.moves ?? 0];
  }

  /**
   * Whether the page or the user has picked a move of this record.
   * @internal
   */
  protected get isMoveChosen(): boolean {
    return this.#wantedMove !== undefined;
  }

  /** @internal */
  protected get steps(): Steps {
    const [first, last] = this.range;
    return { first, last, at: this.move, go: (to) => (this.move = to) };
  }

  /** @internal */
  protected get transport(): Transport {
    return {
      steps: this.steps,
      playback: this.playback,
      localizer: this.localizer,
      seek: (to) => this.seek(to),
      stepBy: (count) => this.seek(this.steps.at + count),
      togglePlay: () => (this.playback.isPlaying ? this.#pauseAndTell() : this.play()),
    };
  }

  /**
   * Goes to the step that the user asked for, pauses, and announces the position.
   * @internal
   */
  protected seek(to: number): void {
    const { first, last, go } = this.steps;
    go(clamp(to, first, last));
    this.#pauseAndTell();
  }

  /**
   * Handles a key press, and returns whether the key was used.
   * @internal
   */
  protected takeKey({ key }: KeyboardEvent, isOnButton: boolean): boolean {
    const count = STEP_KEYS[key];
    if (count) this.transport.stepBy(count);
    else if (key === ' ' && !isOnButton) this.transport.togglePlay();
    else return false;
    return true;
  }

  /**
   * Called before rendering when the record has brought a different game, or none.
   * @internal
   */
  protected abstract onNewGame(): void;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.timeline !== this.#drawn.timeline) this.onNewGame();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { timeline, move } = this;
    const before = this.#drawn;
    this.#drawn = { timeline, move };
    if (timeline) this.#isMoveFresh = false;
    if (timeline && (!before.timeline || move !== before.move)) this.onMoveDrawn(!before.timeline);
  }

  /**
   * Called after a different move has been rendered. `isFirst` means that there was no game before.
   * @internal
   */
  protected onMoveDrawn(isFirst: boolean): void {
    if (!isFirst) this.fire('replay-change', { move: this.move });
  }

  /** @internal */
  protected fire(type: string, detail?: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /**
   * Wraps an element's layout in a box of the host's size. A click anywhere in the box focuses it,
   * so that the keys work.
   * @internal
   */
  protected renderFrame(name: string, content: TemplateResult, className = ''): TemplateResult {
    return html`<div class="unbroken ${className}">
      <div class="spacer ${this.#hasActions ? 'with-actions' : ''}"><div></div></div>
      <div class="themed frame" role="group" tabindex="-1" aria-label=${name}>
        ${content}
        <div class="spoken" role="status" .textContent=${this.announcer.text}></div>
      </div>
    </div>`;
  }

  /**
   * Renders the boards, with an error message if the record is bad.
   * @internal
   */
  protected renderStage(boards: TemplateResult): TemplateResult {
    const { problem } = this.#parsed;
    return html`<div class="stage">
      ${boards}
      ${
        problem
          ? html`<p part="notice" role="alert">
              <b>${this.localizer.html('replayBadRecord')}</b>
              <span lang="en" dir="ltr" .textContent=${`${problem}.`}></span>
            </p>`
          : nothing
      }
    </div>`;
  }

  /** @internal */
  protected renderActions(): TemplateResult {
    const onChange = ({ target }: Event): void => {
      this.#hasActions = (target as HTMLSlotElement).assignedElements().length > 0;
      this.requestUpdate();
    };
    return html`<slot name="actions" ?hidden=${!this.#hasActions} @slotchange=${onChange}></slot>`;
  }

  #parse(): void {
    const { record } = this;
    const result = record ? parseRecord(record, { maxMoves: MAX_MOVES }) : undefined;
    const problem = result?.ok === false ? result.error.message : undefined;
    this.#parsed = {
      record,
      problem,
      timeline: result?.ok ? new Timeline(result.game) : undefined,
    };
    if (!this.#isMoveFresh) this.#wantedMove = undefined;
    if (problem) this.warn(`cannot show its record. ${problem}`);
  }

  #pauseAndTell(): void {
    this.pause();
    // A screen reader already reads out the value of a focused slider.
    if (this.shadowRoot?.activeElement?.localName === 'input') return;
    this.announcer.announceWhenQuiet(() => this.describe());
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const isOnButton = (event.composedPath()[0] as Element).matches('button,a');
    // Slotted content other than buttons and links, such as a text field, may need these keys.
    if (!isOnButton && event.target !== this) return;
    if (this.takeKey(event, isOnButton)) event.preventDefault();
  }
}
