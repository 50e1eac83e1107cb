import { html, type PropertyValues, type TemplateResult } from 'lit';
import type { Direction } from '../../../../core/src/index.js';
import { BOARD_PARTS } from '../../shared/board-parts.js';
import { flag } from '../../shared/attributes.js';
import { chipStyles } from '../../shared/chip.styles.js';
import { ARROW, icon } from '../../shared/icons.js';
import type { Localizer } from '../../shared/text/localizer.js';
import type { Messages } from '../../shared/text/messages.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import { playbackSpeedButton, stepButtons } from '../../shared/viewer/controls.js';
import { REPLAY_ENGLISH, type ReplayMessages } from './messages.js';
import { replayStyles } from './replay.styles.js';
import { sliderStyles } from '../../shared/viewer/slider.styles.js';
import { Viewer } from '../../shared/viewer/viewer.js';
import { viewerStyles } from '../../shared/viewer/viewer.styles.js';

/**
 * Steps through a game's record, on a board of its own. With focus, the arrow keys step, Home and
 * End jump, and Space plays.
 *
 * @tag tm-replay
 *
 * @slot actions - The page's own buttons, in a row under the controls.
 *
 * @csspart score - The box with the score.
 * @csspart move - The box with the number of moves played.
 * @csspart direction - The box with the last move's direction.
 * @csspart slider - The slider that goes through the game.
 * @csspart button - Every button.
 * @csspart primary - The Play button.
 * @csspart notice - Why the record cannot be shown.
 */
export class TileMergeReplay extends Viewer {
  static override styles = [themeStyles, chipStyles, viewerStyles, sliderStyles, replayStyles];

  static override properties = {
    ...Viewer.properties,
    from: {},
    to: {},
    autoplay: flag('autoplay'),
  };

  /**
   * The count of moves at which an excerpt begins. The default is 0.
   * @attr from
   */
  from?: number;

  /**
   * The count of moves at which an excerpt ends. The default is the game's end.
   * @attr to
   */
  to?: number;

  /**
   * Plays once when it comes into sight, unless the user prefers reduced motion.
   * @attr autoplay
   */
  autoplay = false;

  /**
   * Replaces any of the texts, the board's included. The attribute takes JSON.
   * @attr messages
   */
  messages?: Partial<Messages & ReplayMessages>;

  /** @internal */
  protected readonly warn = createWarn('tm-replay');
  readonly #texts: TextsController<keyof ReplayMessages> = new TextsController(
    this,
    REPLAY_ENGLISH,
    this.warn,
  );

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
    ].join('. ');
  }

  /** @internal */
  protected onNewGame(): void {
    if (this.autoplay) this.playback.playUnasked();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('autoplay') && this.autoplay) this.playback.playUnasked();
  }

  protected override render(): TemplateResult {
    const { localizer, transport } = this;
    const board = html`<tm-board
      exportparts=${BOARD_PARTS}
      .cells=${this.cells}
      .messages=${this.messages}
      .faces=${this.faces}
    ></tm-board>`;
    return this.renderFrame(
      localizer.text('replayName'),
      html`<div class="layout">
        ${this.#renderChips()} ${this.renderStage(board)}
        <div class="panel">
          ${this.slider.render(transport, this.describe())}
          <div class="buttons">${stepButtons(transport)} ${playbackSpeedButton(transport)}</div>
          ${this.renderActions()}
        </div>
      </div>`,
    );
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
    // The styles shrink a long text to fit. The count's room is fixed, so that it keeps its size.
    const fit = (length: number): string => `--_length:${length}`;
    return html`<div class="top">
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

  /** An end of the excerpt, if it is given and the game has it. */
  #bound(name: 'from' | 'to', least: number, most: number): number | undefined {
    const given = String(this[name] ?? '').trim();
    if (!given || !this.timeline) return undefined;
    const count = Number(given);
    if (Number.isInteger(count) && count >= least && count <= most) return count;
    this.warn(`${name} must be a whole number from ${least} to ${most}, not "${given}"`);
    return undefined;
  }
}
