import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Direction } from '../../../../core/src/index.js';
import { formatPosition } from '../../../../core/src/internal.js';
import { flag, JSON_OBJECT, checkDirection } from '../../shared/attributes.js';
import { BaseElement } from '../../shared/base-element.js';
import { directionOf } from '../../shared/keys.js';
import { readDuration, stopAnimating, type Motion } from '../../shared/motion.js';
import { Swipe } from '../../shared/swipe.js';
import type { Faces, Texts } from '../../shared/text/faces.js';
import { ENGLISH, type Messages } from '../../shared/text/messages.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import { boardStyles } from './board.styles.js';
import { checkCells, checkHighlight, EMPTY, pathsBetween } from './cells.js';
import { marksTemplate } from './marks.js';
import { tableTemplate } from './table.js';
import { tileColours } from '../../shared/tile-colours.styles.js';
import { Tiles } from './tiles.js';

/** What the game knows beyond a position. It takes the input itself, having more keys to play. */
interface InGame {
  readonly texts: Texts;
  readonly motion: Motion;
  readonly name: string;
  /** What screen readers are told of the controls. */
  readonly help: TemplateResult;
  readonly paused: boolean;
  /** How far an overlay has shrunk the board, while one lies around it. */
  readonly shrink?: number;
}

/**
 * Draws a position, with arrows and highlights. It is square, and as wide as its container.
 *
 * @tag tm-board
 *
 * @attr {string} position - The tiles, written as for the game's `start`. The board may be empty, or have no move left.
 *
 * @fires {BoardEventMap['board-move']} board-move - `{ direction }`. The player asked for a move, legal or not. The tiles stay until you change them.
 *
 * @csspart board - The board.
 * @csspart cell - Each place for a tile.
 * @csspart tile - Each tile.
 * @csspart tile-<value> - Each tile of one value, such as `tile-8`.
 * @csspart picture - A tile's image.
 * @csspart arrow - The advised arrow. Set its `color`.
 * @csspart wrong-arrow - The arrow of the move that went wrong. Set its `color`.
 * @csspart highlight - The ring around each highlighted cell. Set its `color`.
 * @csspart notice - Says why a position cannot be drawn.
 *
 * @cssprop --tm-accent - The colour of the arrow, the highlights and the focus ring.
 * @cssprop --tm-board - The board's background.
 * @cssprop --tm-cell - An empty cell's background.
 * @cssprop --tm-gap - The space between tiles, as a length.
 * @cssprop --tm-radius - The corner radius of tiles, which the board follows.
 * @cssprop [--tm-duration=100ms] - How long a slide takes.
 */
export class TileMergeBoard extends BaseElement {
  static override styles = [themeStyles, boardStyles, tileColours];

  static override properties = {
    position: {},
    cells: {},
    arrow: {},
    wrongArrow: { attribute: 'wrong-arrow' },
    highlight: {},
    interactive: flag('interactive'),
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
    inGame: { attribute: false },
  };

  /** A direction to draw as advised: `up`, `right`, `down` or `left`. */
  arrow?: Direction;
  /** A direction to draw as the move that went wrong. */
  wrongArrow?: Direction;
  /** Cells to ring, counted from 0 and row by row, with spaces between. */
  highlight?: string;
  /** Takes focus, the arrow keys, WASD and swipes, and fires `board-move`. */
  interactive = false;
  /** Replaces any of the texts. The attribute takes JSON. */
  messages?: Partial<Messages>;
  /** A label, or `{ src, alt }`, by tile value. The attribute takes JSON. */
  faces?: Faces;
  /** @internal */
  inGame?: InGame;

  readonly #warn = createWarn('tm-board');
  readonly #texts = new TextsController(this, ENGLISH, this.#warn);
  readonly #tiles = new Tiles();
  #cells = EMPTY;
  /** Why the position that was last given cannot be drawn. */
  #problem = '';
  #widthPx = 0;
  #font = '';

  /** The tiles as text. Setting it sets `cells`. */
  get position(): string {
    return formatPosition(this.#cells);
  }

  set position(given: string | undefined) {
    this.#take('position', given);
  }

  /** The tiles row by row, with 0 for empty. Cells that follow from the last by one move slide into place. */
  get cells(): readonly number[] {
    return this.#cells;
  }

  set cells(given: readonly number[] | undefined) {
    this.#take('cells', given);
  }

  /** Focuses an interactive board. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.#find('[part=board]')?.focus(options);
  }

  override blur(): void {
    this.#find('[part=board]')?.blur();
  }

  /** @internal Renders the board now, so that the game's `updateComplete` covers it. */
  override performUpdate(): void {
    // Before it is connected, the board has no shadow root to draw in.
    if (this.renderRoot) super.performUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const each of this.shadowRoot?.querySelectorAll('.tiles,tm-tile') ?? [])
      stopAnimating(each);
  }

  protected override willUpdate(): void {
    const drawn = this.#tiles.cells;
    const cells = this.#cells;
    // Each render of a parent sets the cells again, as a new list.
    if (`${cells}` === `${drawn}`) return;
    if (this.inGame) return this.#tiles.plan(cells, this.inGame.motion);
    const paths = pathsBetween(drawn, cells);
    const duration = paths ? readDuration(this) : 0;
    this.#tiles.plan(cells, { paths: duration ? paths : undefined, duration });
  }

  protected override render(): TemplateResult | undefined {
    // A server that renders the page has no document to draw for.
    if (!this.ownerDocument) return undefined;
    const { inGame } = this;
    const { cells } = this.#tiles;
    const size = Math.sqrt(cells.length);
    const texts = inGame?.texts ?? this.#texts;
    const { localizer } = texts;
    const takesFocus = Boolean(inGame ?? this.interactive);
    const when = <Value>(value: Value): Value | typeof nothing => (takesFocus ? value : nothing);
    const label = localizer.text('board', { size });
    const isHidden = Boolean(inGame?.paused ?? this.#problem);
    const marks = {
      arrow: checkDirection('arrow', this.arrow, this.#warn),
      wrongArrow: checkDirection('wrong-arrow', this.wrongArrow, this.#warn),
      highlight: checkHighlight(this.#problem ? '' : this.highlight, cells.length, this.#warn),
    };

    // Orca passes keys on only inside an application that has text to read, and only when that is
    // not itself the element with focus. Hence the application around the board, and the help in it.
    return html`<div class="themed" .style=${`--_size:${size}`}>
      <div
        class="box measured"
        role=${when('application')}
        aria-label=${when(inGame?.name ?? label)}
      >
        <div
          part="board"
          role=${when('application')}
          tabindex=${when(inGame?.shrink === undefined ? 0 : -1)}
          lang=${localizer.langOf('board')}
          aria-label=${when(label)}
          aria-describedby=${when('help')}
          @keydown=${this.#onKeyDown}
        >
          ${when(html`<div id="help" class="spoken">${inGame?.help ?? localizer.html('help')}</div>`)}
          <div class="layer grid">${cells.map(() => html`<div part="cell"></div>`)}</div>
          <div class="layer tiles" translate="no" aria-hidden="true" ?hidden=${isHidden}>
            ${this.#tiles.render(this.#widthPx * (inGame?.shrink ?? 1), this.#font, texts)}
          </div>
          ${isHidden ? this.#cover(texts) : marksTemplate(marks, size)}
        </div>
      </div>
      <div class="spoken" ?hidden=${isHidden}>${tableTemplate(cells, marks, texts)}</div>
    </div>`;
  }

  protected override firstUpdated(): void {
    const swipe = new Swipe(
      this,
      () => this.#takesInput,
      (direction) => this.#askForMove(direction),
    );
    swipe.listen(this.#find('[part=board]'));
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.#tiles.play(this.#find('.tiles'), changed.has('inGame') ? this.inGame?.motion : undefined);
  }

  protected override measure(): void {
    super.measure();
    const board = this.#find('[part=board]');
    const { fontFamily } = getComputedStyle(this.#find('.face') ?? board);
    if (board.offsetWidth === this.#widthPx && fontFamily === this.#font) return;
    this.#widthPx = board.offsetWidth;
    this.#font = fontFamily;
    board.style.setProperty('--_on-screen', `${this.#widthPx}px`);
    this.requestUpdate();
  }

  get #takesInput(): boolean {
    return this.interactive && !this.#problem;
  }

  #find(selector: string): HTMLElement {
    return this.shadowRoot?.querySelector(selector) as HTMLElement;
  }

  #take(name: string, given: unknown): void {
    try {
      this.#cells = checkCells(name, given);
      this.#problem = '';
    } catch (error) {
      this.#cells = EMPTY;
      this.#problem = (error as RangeError).message;
      this.#warn(this.#problem);
    }
    this.requestUpdate();
  }

  /** What stands in place of the tiles. */
  #cover({ localizer }: Texts): TemplateResult {
    return html`<b class="cover">
      ${
        this.#problem
          ? html`<span part="notice" lang="en">${this.#problem}</span>`
          : localizer.html('paused')
      }
    </b>`;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    const direction = isPlain && this.#takesInput && directionOf(event, 'wasd');
    if (!direction || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    this.#askForMove(direction);
  }

  #askForMove(direction: Direction): void {
    const init = { detail: { direction }, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent('board-move', init));
  }
}
