import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Direction } from '../../../../core/src/index.js';
import { BOARD_PARTS } from '../../shared/board-parts.js';
import { COUNT, flag } from '../../shared/attributes.js';
import { chipStyles } from '../../shared/chip.styles.js';
import { iconButton } from '../../shared/icon-button.js';
import { ARROW, icon, NEXT_COMMENT } from '../../shared/icons.js';
import type { Localizer } from '../../shared/text/localizer.js';
import type { Messages } from '../../shared/text/messages.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import { playbackSpeedButton, stepButtons } from '../../shared/viewer/controls.js';
import type { Steps } from '../../shared/viewer/playback.js';
import { Comments } from './comments.js';
import { commentStyles } from './comments.styles.js';
import { REPLAY_ENGLISH, type ReplayMessages } from './messages.js';
import { replayStyles } from './replay.styles.js';
import { sliderStyles } from '../../shared/viewer/slider.styles.js';
import { Viewer } from '../../shared/viewer/viewer.js';
import { viewerStyles } from '../../shared/viewer/viewer.styles.js';

/**
 * The attribute that stores the current move, for a page that is restored from a snapshot of its
 * HTML. `move` cannot do that: a library that morphs the DOM would reset it to what the page wrote.
 */
const KEPT_MOVE = 'data-move-on-show';

/**
 * Steps through a recorded game on a board of its own. While it has focus, the arrow keys step,
 * Home and End jump to either end, Space plays or pauses, and Page Up and Page Down go from comment
 * to comment.
 *
 * @tag tm-replay
 *
 * @fires replay-change - The board shows a different move. It also fires when the first position is shown.
 *
 * @slot move-<count> - A comment that is shown when that many moves have been played, such as `move-12`. Give it `data-arrow`, `data-wrong-arrow` or `data-highlight` to mark the board at that move.
 * @slot actions - Your own buttons, in a row under the controls.
 *
 * @csspart score - The box with the score.
 * @csspart move - The box with the number of moves played.
 * @csspart direction - The box with the last move's direction.
 * @csspart board
 * @csspart cell
 * @csspart tile
 * @csspart tile-<value>
 * @csspart picture
 * @csspart arrow
 * @csspart wrong-arrow
 * @csspart highlight
 * @csspart slider - The slider that goes through the game.
 * @csspart comment - The box with the comment.
 * @csspart button - Every button.
 * @csspart primary - The Play button.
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
export class TileMergeReplay extends Viewer {
  static override styles = [
    themeStyles,
    chipStyles,
    viewerStyles,
    sliderStyles,
    replayStyles,
    commentStyles,
  ];

  static override properties = {
    ...Viewer.properties,
    from: COUNT,
    to: COUNT,
    autoplay: flag('autoplay'),
    arrow: {},
    wrongArrow: { attribute: 'wrong-arrow' },
    highlight: {},
  };

  /** Shows only an excerpt, which begins after this many moves. Default: The start of the game. */
  from?: number;

  /** Shows only an excerpt, which ends after this many moves. Default: The end of the game. */
  to?: number;

  /**
   * Plays the game once when the element comes into sight. It does not start if the user prefers
   * reduced motion, or if the first position has a comment.
   */
  autoplay = false;

  /** Draws an arrow on the board for an advised move. */
  arrow?: Direction;
  /** Draws an arrow on the board for a wrong move. */
  wrongArrow?: Direction;
  /** The cells to draw a ring around, such as `0 5`. Cells are numbered from 0, row by row. */
  highlight?: string;

  /** Your own texts, by message key, including those of the board. The attribute takes JSON. */
  messages?: Partial<Messages & ReplayMessages>;

  /** @internal */
  protected readonly warn = createWarn('tm-replay');
  readonly #texts: TextsController<keyof ReplayMessages> = new TextsController(
    this,
    REPLAY_ENGLISH,
    this.warn,
  );
  readonly #comments = new Comments(this, (move) => move === this.move && this.pause());

  /** @internal */
  protected get localizer(): Localizer<keyof ReplayMessages> {
    return this.#texts.localizer;
  }

  /** @internal */
  protected override get range(): readonly [number, number] {
    const [, moves] = super.range;
    const first = this.#bound('from', 0, moves) ?? 0;
    return [first, this.#bound('to', first, moves) ?? moves];
  }

  /** @internal */
  protected override get steps(): Steps {
    const steps = super.steps;
    const go = (to: number): void => {
      steps.go(to);
      if (!this.playback.isPlaying || !this.#comments.at(to).length) return;
      if (this.matches(':focus-within')) this.transport.togglePlay();
      else this.pause();
    };
    return { ...steps, go };
  }

  /** @internal */
  protected override takeKey(event: KeyboardEvent, isOnButton: boolean): boolean {
    const { move } = this;
    const commented = this.#commented;
    const box = this.shadowRoot?.activeElement?.closest('.comment > div');
    // A long comment that has the focus needs these keys to scroll.
    if (box && box.scrollHeight > box.clientHeight && /Up|Down/.test(event.key)) return false;
    if (!commented.length || !/^Page(Up|Down)$/.test(event.key))
      return super.takeKey(event, isOnButton);
    const isForward = event.key === 'PageDown';
    this.seek((isForward ? this.#nextComment : commented.findLast((at) => at < move)) ?? move);
    return true;
  }

  /** @internal */
  protected describe(): string {
    const { timeline, move, localizer } = this;
    if (!timeline) return '';
    const direction = this.#lastDirection;
    return [
      localizer.text('replayMoveOf', {
        move: localizer.grouped(move),
        moves: localizer.grouped(this.range[1]),
      }),
      localizer.text(direction ?? 'replayStart'),
      localizer.text('scoreSoFar', { score: localizer.grouped(timeline.at(move).score) }),
      ...this.#comments.at(move).map(({ textContent }) => textContent?.trim()),
    ].join('. ');
  }

  /** @internal */
  protected onNewGame(): void {
    this.#playIfAutomatic();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const kept = this.hasUpdated ? null : this.getAttribute(KEPT_MOVE);
    if (kept) this.move = Number(kept);
    super.willUpdate(changed);
    if (changed.has('autoplay')) this.#playIfAutomatic();
    if (kept) this.pause();
    if (this.timeline) this.#comments.check(this.timeline.end.moves, this.warn);
  }

  protected override render(): TemplateResult {
    const { localizer, transport } = this;
    const commented = this.#commented;
    const markOf = (name: 'arrow' | 'wrongArrow' | 'highlight'): unknown =>
      this.#comments.at(this.move).find(({ dataset }) => dataset[name])?.dataset[name] ??
      this[name];
    const board = html`<tm-board
      exportparts=${BOARD_PARTS}
      .cells=${this.cells}
      .arrow=${markOf('arrow')}
      .wrongArrow=${markOf('wrongArrow')}
      .highlight=${markOf('highlight')}
      .messages=${this.messages}
      .faces=${this.faces}
    ></tm-board>`;
    return this.renderFrame(
      localizer.text('replayName'),
      html`<div class="layout">
        ${this.#renderChips()} ${this.renderStage(board)}
        <div class="panel">
          ${this.slider.render(transport, this.describe(), undefined, commented)}
          <div class="buttons">${stepButtons(transport)} ${playbackSpeedButton(transport)}</div>
          ${commented.length ? this.#renderComment() : nothing} ${this.renderActions()}
        </div>
      </div>`,
      commented.length ? 'commented' : '',
    );
  }

  /** @internal */
  protected override onMoveDrawn(isFirst: boolean): void {
    const { move } = this;
    this.renderRoot.querySelector('.comment > div')?.scroll?.(0, 0);
    if (!isFirst) this.setAttribute(KEPT_MOVE, `${move}`);
    this.fire('replay-change', { move });
  }

  get #commented(): number[] {
    return this.timeline ? this.#comments.within(...this.range) : [];
  }

  get #nextComment(): number | undefined {
    return this.#commented.find((at) => at > this.move);
  }

  /** Autoplay does not start at a move that has a comment, so that the user can read it. */
  #playIfAutomatic(): void {
    if (this.autoplay && !this.#comments.at(this.move).length) this.playback.playUnasked();
  }

  #renderComment(): TemplateResult {
    const { localizer, move } = this;
    const next = this.#nextComment;
    const hasComment = this.#comments.at(move).length > 0;
    const pointer = html`<p>
      ${next && localizer.html('replayCommentAt', { move: localizer.grouped(next) })}
    </p>`;
    // A long comment scrolls, and so must take the focus.
    return html`<div class="comment" part="comment">
      <div tabindex=${hasComment ? 0 : -1}>
        ${hasComment ? html`<slot name="move-${move}"></slot>` : pointer}
      </div>
      ${iconButton(localizer, 'replayNextComment', {
        content: icon(NEXT_COMMENT),
        isDisabled: next === undefined,
        onClick: () => this.seek(next ?? move),
      })}
    </div>`;
  }

  get #lastDirection(): Direction | undefined {
    return this.timeline?.playedAt(this.move - 1);
  }

  #renderChips(): TemplateResult {
    const { localizer, move } = this;
    const direction = this.#lastDirection;
    const [score, count, total] = [this.timeline?.at(move).score ?? 0, move, this.range[1]].map(
      (number) => localizer.grouped(number),
    );
    // The styles shrink a long text to fit. The move counter is sized by the total, so that its
    // font size stays the same as the count grows.
    const fit = (length: number): string => `--_length:${length}`;
    return html`<div class="top ${this.#commented.length ? 'beside-comment' : ''}">
      <div class="chip" part="score">
        ${localizer.html('score')}
        <b .style=${fit(score.length)} .textContent=${score}></b>
      </div>
      <div class="chip count" part="move">
        ${localizer.html('replayMove')}
        <b dir="ltr" .style=${fit(1.75 * total.length + 2)}>
          <span .textContent=${count}></span>
          <span class="total" .textContent=${`/ ${total}`}></span>
        </b>
      </div>
      <div class="chip" part="direction">
        ${localizer.html('replayPlayed')}
        <b class=${direction ?? ''} .style=${fit(localizer.text(direction ?? 'up').length + 4.5)}>
          ${direction ? html`${icon(ARROW)}${localizer.html(direction)}` : '–'}
        </b>
      </div>
    </div>`;
  }

  /** The value of `from` or `to`, or `undefined` if it is missing or out of range. */
  #bound(name: 'from' | 'to', least: number, most: number): number | undefined {
    const given = String(this[name] ?? '').trim();
    if (!given || !this.timeline) return undefined;
    const count = Number(given);
    if (Number.isInteger(count) && count >= least && count <= most) return count;
    this.warn(`${name} must be a whole number from ${least} to ${most}, not "${given}"`);
    return undefined;
  }
}
