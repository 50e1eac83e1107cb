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

/** What `<tile-merge-game>` gives its board besides the cells. The game handles all input itself. */
interface InGame {
  readonly texts: Texts;
  readonly motion: Motion;
  readonly name: string;
  /** What screen readers are told of the controls. */
  readonly help: TemplateResult;
  readonly paused: boolean;
  /** The scale at which the board is drawn while an overlay is shown. */
  readonly shrink?: number;
}

/**
 * Draws a position, with optional arrows and highlighted cells. It is square, and as wide as its
 * container.
 *
 * @tag tm-board
 *
 * @fires board-move - The player asked an `interactive` board for a move, which may not be legal. The tiles do not move until you set `cells` or `position`.
 *
 * @csspart board - The board.
 * @csspart cell - Each place for a tile.
 * @csspart tile - Each tile.
 * @csspart tile-<value> - Each tile of one value, such as `tile-8`.
 * @csspart picture - The image on a tile, from `faces`. To make it fill the tile, give it `inset: 0; width: 100%; height: 100%; object-fit: cover`.
 * @csspart arrow - The arrow for an advised move. Set its `color` to recolour it.
 * @csspart wrong-arrow - The arrow for a wrong move. Set its `color` to recolour it.
 * @csspart highlight - The ring around each highlighted cell. Set its `color` to recolour it.
 * @csspart notice - The message that says why a position cannot be drawn.
 *
 * @cssprop [--tm-accent=light-dark(#4b2fc9, #ffb347)] - The colour of the advised arrow, the highlights and the focus ring.
 * @cssprop --tm-on-accent
 * @cssprop --tm-board
 * @cssprop --tm-cell
 * @cssprop --tm-gap
 * @cssprop --tm-radius
 * @cssprop --tm-duration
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

  /** Draws an arrow on the board for an advised move. */
  arrow?: Direction;
  /** Draws an arrow on the board for a wrong move. */
  wrongArrow?: Direction;
  /** The cells to draw a ring around, such as `0 5`. Cells are numbered from 0, row by row. */
  highlight?: string;
  /**
   * Lets the board take focus, and makes it fire `board-move` for the arrow keys, WASD and swipes.
   */
  interactive = false;
  /** Your own texts, by message key. The attribute takes JSON. */
  messages?: Partial<Messages>;
  /** Words or images to show on the tiles in place of their numbers. The attribute takes JSON. */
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

  /**
   * The position to draw, such as `2 2 . / . 4 . / . . .`. It may be empty, or have no move left.
   * Setting it also sets `cells`. Default: An empty 4x4 board.
   */
  get position(): string {
    return formatPosition(this.#cells);
  }

  set position(given: string | undefined) {
    this.#take('position', given);
  }

  /**
   * The same position as an array, row by row, with 0 for an empty cell. If the new cells are one
   * move on from the old ones, the tiles slide into place. Default: An empty 4x4 board.
   */
  get cells(): readonly number[] {
    return this.#cells;
  }

  set cells(given: readonly number[] | undefined) {
    this.#take('cells', given);
  }

  /** Focuses the board, if it is `interactive`. */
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
    // Compare by value, since a parent may pass a new array on every render.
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

    // The Orca screen reader passes keys to the page only when the focused element is inside another
    // `application` that has text to read. That is why there are two, with the help text inside.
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

  /** The error or the "Paused" label that is shown in place of the tiles. */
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
