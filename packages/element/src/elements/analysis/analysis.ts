import { html, type TemplateResult } from 'lit';
import { legalMoves, parseRecord, type Direction } from '../../../../core/src/index.js';
import { formatPosition } from '../../../../core/src/internal.js';
import { boardLayoutStyles } from '../../shared/board-layout.styles.js';
import { readPosition } from '../../shared/editing/read-position.js';
import { wordsOf } from '../../shared/editing/texts.js';
import { tileColours } from '../../shared/tile-colours.styles.js';
import { JSON_OBJECT } from '../../shared/attributes.js';
import { BaseElement } from '../../shared/base-element.js';
import { CellGrid, type CellActions } from '../../shared/editing/cell-grid.js';
import { emptyCells, type Cells, sizeOf } from '../../shared/editing/cells.js';
import { editingStyles } from '../../shared/editing/editing.styles.js';
import { catchPastes } from '../../shared/editing/paste.js';
import { afterTagStyles, pictureOf } from '../../shared/habits/slip-picture.js';
import { isFreeEscape, useUp } from '../../shared/keys.js';
import type { Faces } from '../../shared/text/faces.js';
import type { Messages } from '../../shared/text/messages.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import type { TileMergeGame } from '../game/index.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import type { TileMergePositionEditor } from '../position-editor/index.js';
import { analysisTemplate, practiceTemplate, type AnalysisView } from './analysis-view.js';
import { analysisStyles } from './analysis.styles.js';
import { layoutStyles } from './layout.styles.js';
import { formatLine, parseLine } from './line-text.js';
import { revealCurrentStop } from './variation-view.js';
import { Variation } from './variation.js';
import { ANALYSIS_ENGLISH, type AnalysisMessages } from './messages.js';
import { bestOf, ratingOf, type NewTile, type ShownSlip } from './moves-view.js';
import { addMovesOf, keepGameEventsIn, recordFrom } from './practice.js';
import { RatingsController, type Ratings } from './ratings-controller.js';

export interface AnalysisEventMap {
  'position-change': CustomEvent<{ readonly position: string }>;
  'analysis-play': CustomEvent<{ readonly position: string; readonly record: string }>;
}

type Mode = 'edit' | 'moves' | 'practice';

const WITHOUT_SCROLLING = { preventScroll: true };

/**
 * An analysis board. The user sets up any position, sees how safe each of its four moves is and
 * which habits it breaks, and plays on from there.
 *
 * @tag tm-analysis
 *
 * @fires position-change - The board changed, through the user or `addMoves()`. Read `line` here too, if you want to restore the analysis later.
 * @fires analysis-play - The user pressed Play from here, which starts a practice game inside the element. To use your own game instead, call `preventDefault()` and pass `record` to its `load()`.
 *
 * @csspart board
 * @csspart cell
 * @csspart tile - Each tile, on the board and in the palette.
 * @csspart tile-<value>
 * @csspart picture
 * @csspart arrow
 * @csspart highlight
 * @csspart panel - The panel beside or below the board. It holds the rated moves or the editor's tools, and the list of played moves.
 * @csspart tab - Each of the two tabs, Set tiles and Best move.
 * @csspart moves - The group of four rated moves.
 * @csspart move - The button of each rated move.
 * @csspart depth - The small bars that fill as the solver looks deeper.
 * @csspart prompt - The message that appears when no move can be rated, such as "Set some tiles first."
 * @csspart line - The list of played moves.
 * @csspart back - The button that steps back.
 * @csspart forward - The button that steps forward.
 * @csspart play - The Play from here button.
 * @csspart palette - The tiles to choose from.
 * @csspart text - The field that holds the position as text.
 * @csspart size - The menu of board sizes.
 * @csspart help - Each line of explanation.
 * @csspart button - Every button except the tabs and the entries in the list of played moves.
 * @csspart primary - The button of the best move, and the main buttons of the practice game. They are in the accent colour.
 * @csspart notice - The message that says why the text is not a valid position.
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
 * @cssprop --tm-scenery
 */
export class TileMergeAnalysis extends BaseElement {
  static override styles = [
    themeStyles,
    editingStyles,
    tileColours,
    boardLayoutStyles,
    analysisStyles,
    layoutStyles,
    afterTagStyles,
  ];

  static override properties = {
    position: { reflect: true },
    line: {},
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
  };

  /**
   * The position on the board, such as `2 2 . / . 4 . / . . .`. The element updates it as the user
   * plays. Setting it begins a new analysis. Default: An empty 4x4 board.
   */
  position?: string;
  /**
   * The moves before and after `position`, as a short text that fits in a link. The element updates
   * the property as the user plays. To restore an analysis, set both `position` and `line`.
   */
  line?: string;
  /**
   * Your own texts, by message key, including those of the board and the practice game. The
   * attribute takes JSON.
   */
  messages?: Partial<AnalysisMessages & Messages>;
  /** Words or images to show on the tiles in place of their numbers. The attribute takes JSON. */
  faces?: Faces;

  readonly #warn = createWarn('tm-analysis');
  readonly #texts = new TextsController(this, ANALYSIS_ENGLISH, this.#warn);
  readonly #ratings = new RatingsController(this, this.#warn);
  readonly #grid = new CellGrid(this, this.#texts);
  readonly #editing: CellActions = {
    pick: (cell) => this.#editor.cellActions.pick(cell),
    type: (cell, tile) => this.#editor.cellActions.type(cell, tile),
  };
  readonly #placing: CellActions = {
    pick: (cell) => this.#placing.type(cell, this.#newTile === 4 ? 4 : 2),
    type: (cell, tile) => {
      this.#change((variation) => variation.place(cell, tile));
      if (this.#variation.canCorrect) this.#newTile = tile === 4 ? 4 : 2;
    },
  };
  #variation = new Variation(emptyCells(4));
  #mode: Mode = 'edit';
  #newTile: NewTile = 2;
  /** The move that is hovered or focused. The board previews the habit that it breaks. */
  #pointed?: Direction;
  /** The `position` and the `line` that were last read or reported. */
  #lastPosition = '';
  #lastLine = '';
  /**
   * A `position` that could not be parsed. The editor shows it, so that the user can correct it.
   */
  #badPosition?: string;
  /** Whether to call `focus()` after the next render, which may remove the focused element. */
  #needsRefocus = false;

  constructor() {
    super();
    catchPastes(this, (text) => this.#paste(text));
    // Listen in the capture phase, since a focused cell would take Backspace to clear its tile.
    this.addEventListener('keydown', (event) => this.#onKeyDown(event), true);
  }

  /**
   * Adds a game's moves to the list of played moves. Use it after `analysis-play`, to bring back
   * what was played in your own game. It adds nothing unless the game began on a position in the
   * list. A bad record throws a `RangeError`.
   */
  addMoves(record: string): void {
    const parsed = parseRecord(record);
    if (!parsed.ok) throw new RangeError(parsed.error.message);
    this.#readPosition();
    this.#mode = 'moves';
    this.#change((variation) => addMovesOf(parsed.game, variation));
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    const { cells, awaitsTile } = this.#variation.step;
    if (this.#mode === 'practice') this.#practiceGame?.focus(options);
    else if (this.#mode === 'edit') this.#grid.focus(options);
    else if (awaitsTile) this.#grid.focus(options, cells.indexOf(0));
    else this.shadowRoot?.querySelector('tm-board')?.focus(options);
  }

  protected override firstUpdated(): void {
    keepGameEventsIn(this.renderRoot);
  }

  protected override willUpdate(): void {
    this.#readPosition();
  }

  protected override updated(): void {
    revealCurrentStop(this.renderRoot);
    if (this.#needsRefocus) void this.#refocus();
  }

  protected override render(): TemplateResult {
    const name = this.#texts.localizer.text('analysisName');
    const template = this.#mode === 'practice' ? practiceTemplate : analysisTemplate;
    return html`<div class="themed frame" role="group" tabindex="-1" aria-label=${name}>
      ${template(this.#view)}
    </div>`;
  }

  get #view(): AnalysisView {
    const { step } = this.#variation;
    const isEditing = this.#mode === 'edit';
    const [actions, helpId] = isEditing
      ? [this.#editing, 'editor-help']
      : [this.#placing, 'prompt'];
    return {
      texts: this.#texts,
      messages: this.messages,
      faces: this.faces,
      variation: this.#variation,
      step,
      isEditing,
      badPosition: this.#badPosition,
      grid:
        isEditing || step.awaitsTile ? this.#grid.render(step.cells, actions, helpId) : undefined,
      ratings: this.#shownRatings,
      slip: this.#mode === 'moves' ? this.#shownSlip : undefined,
      newTile: this.#newTile,
      canPractise: this.#canPractise,
      onTab: (mode) => this.#show(mode),
      onEdit: (event) => this.#onEdit(event),
      onPlay: (direction) => this.#play(direction),
      onPoint: (direction) => {
        this.#pointed = direction;
        this.requestUpdate();
      },
      onBoardKey: (event) => this.#onBoardKey(event),
      onNewTile: (tile) => this.#chooseNewTile(tile),
      onGoTo: (index) => this.#goTo(index),
      onPractise: () => this.#playFromHere(),
      onPracticeMove: () => this.#report(this.#practiceGame?.game.cells ?? []),
      onPracticeEnd: () => this.#endPractice(),
    };
  }

  get #editor(): TileMergePositionEditor {
    return this.renderRoot.querySelector('tm-position-editor') as TileMergePositionEditor;
  }

  get #practiceGame(): TileMergeGame | null | undefined {
    return this.shadowRoot?.querySelector('tile-merge-game');
  }

  get #shownRatings(): Ratings {
    const { cells, awaitsTile } = this.#variation.step;
    return this.#mode === 'moves' && !awaitsTile ? this.#ratings.of(cells) : { depth: 0 };
  }

  /** The first habit broken by the move that waits for its new tile, or else by `#pointed`. */
  get #shownSlip(): ShownSlip | undefined {
    const { steps, index, step } = this.#variation;
    const [{ cells }, move] = step.awaitsTile
      ? [steps[index - 1], step.move]
      : [step, this.#pointed];
    const ratings = this.#ratings.of(cells);
    const [slip, best] = [ratingOf(ratings, move)?.slips[0], bestOf(ratings)];
    if (!move || !slip || !best) return undefined;
    return { habit: slip.habit, ...pictureOf(cells, move, slip, best.direction) };
  }

  get #canPractise(): boolean {
    const { cells, awaitsTile } = this.#variation.step;
    return !awaitsTile && legalMoves(cells).length > 0 && Boolean(recordFrom(cells));
  }

  #readPosition(): void {
    const [position, line] = [`${this.position ?? ''}`, `${this.line ?? ''}`];
    if (position === this.#lastPosition && line === this.#lastLine) return;
    const reading = position.trim()
      ? readPosition(position, wordsOf(this.#texts))
      : { cells: emptyCells(sizeOf(this.#variation.step.cells)) };
    const cells = 'cells' in reading ? reading.cells : emptyCells(4);
    const isLineNew = line && line !== this.#lastLine;
    const given = isLineNew ? parseLine(line, cells) : undefined;
    if ('problem' in reading) this.#warn(reading.problem.cause);
    else if (isLineNew && !given)
      this.#warn('ignores its line, which does not lead to its position');
    this.#badPosition = 'problem' in reading ? position : undefined;
    this.#needsRefocus = Boolean(this.shadowRoot?.activeElement);
    this.#variation = given ?? new Variation(cells);
    this.#mode = cells.some(Boolean) ? 'moves' : 'edit';
    this.#lastPosition = position;
    this.line = this.#lastLine = given ? line : '';
  }

  async #refocus(): Promise<void> {
    this.#needsRefocus = false;
    // The game's script may still be loading.
    await customElements.whenDefined('tile-merge-game');
    this.#practiceGame?.play();
    this.focus(WITHOUT_SCROLLING);
  }

  #onEdit(event: Event): void {
    // The analysis fires its own `position-change`, and only for a valid position.
    event.stopPropagation();
    const { cells } = this.#editor;
    if (cells) this.#change((variation) => variation.edit(cells));
  }

  #onBoardKey(event: KeyboardEvent): void {
    const { key } = event;
    const best = bestOf(this.#shownRatings);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === '2' || key === '4') this.#chooseNewTile(key === '2' ? 2 : 4);
    else if (key !== ' ' && key !== 'Enter') return;
    // Ignore key repeat, which may come from the press that placed a tile. Random tiles need no
    // such press, so there the key may be held.
    else if (best && (!event.repeat || this.#newTile === 'random')) this.#play(best.direction);
    useUp(event);
  }

  /**
   * Backspace steps through the moves. Escape leaves the text field, ends practice or takes back an
   * unfinished move. If none of those applies, it is left to the page.
   */
  #onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { index, step } = this.#variation;
    const mode = this.#mode;
    const [target] = event.composedPath() as Element[];
    if (event.key === 'Backspace' && mode === 'moves')
      this.#goTo(index + (event.shiftKey ? 1 : -1));
    else if (!isFreeEscape(event)) return;
    else if (target.localName === 'textarea') this.focus();
    else if (mode === 'practice') this.#endPractice();
    else if (mode === 'moves' && step.awaitsTile) this.#goTo(index - 1);
    else return;
    useUp(event);
  }

  #paste(text: string): void {
    if (this.#mode === 'practice') return;
    this.#editor.paste(text);
    if (this.#editor.cells) return;
    // The text is not a valid position, so show the editor, which says why.
    this.#needsRefocus = true;
    this.#show('edit');
  }

  #show(mode: Mode): void {
    this.#mode = mode;
    this.requestUpdate();
  }

  #goTo(index: number): void {
    this.#change((variation) => variation.goTo(index));
  }

  #play(direction: Direction): void {
    this.#change((variation) => {
      if (variation.play(direction) && this.#newTile === 'random') variation.deal(Math.random());
    });
  }

  /** The choice applies to the next new tile, and also corrects one that has just been placed. */
  #chooseNewTile(tile: NewTile): void {
    this.#change((variation) =>
      tile === 'random' ? variation.deal(Math.random()) : variation.correct(tile),
    );
    this.#newTile = tile;
  }

  #change(act: (variation: Variation) => unknown): void {
    const { step: before, canCorrect: wasPlaced } = this.#variation;
    act(this.#variation);
    const after = this.#variation.step;
    this.requestUpdate();
    if (after === before) return;
    this.#badPosition = this.#pointed = undefined;
    // Go back to 2 after a 4 has been placed, since nine new tiles in ten are 2s.
    if (wasPlaced && this.#newTile === 4) this.#newTile = 2;
    // Placing a tile uses the cell grid, and choosing a move uses the board or the move buttons.
    // Switching between them removes the focused control.
    const mayLoseFocus = this.shadowRoot?.activeElement?.matches(
      'tm-board, [role=gridcell], .move',
    );
    this.#needsRefocus ||=
      Boolean(mayLoseFocus) && this.#mode === 'moves' && before.awaitsTile !== after.awaitsTile;
    this.#report(after.cells);
  }

  #report(cells: Cells): void {
    const position = formatPosition(cells);
    // Practice moves go on a copy, since the player may yet undo them.
    const practice = this.#mode === 'practice' && this.#practiceGame?.game;
    const variation = practice ? this.#variation.copy() : this.#variation;
    if (practice) addMovesOf(practice, variation);
    this.line = this.#lastLine = formatLine(variation);
    if (position === this.#lastPosition) return;
    this.position = this.#lastPosition = position;
    this.#fire('position-change', { position });
  }

  #playFromHere(): void {
    const { cells } = this.#variation.step;
    const record = recordFrom(cells);
    if (!record || !this.#canPractise) return;
    if (!this.#fire('analysis-play', { position: formatPosition(cells), record })) return;
    this.#needsRefocus = true;
    this.#show('practice');
  }

  /** Adds the practice moves to the variation, so that the user can step through their ratings. */
  #endPractice(): void {
    const game = this.#practiceGame?.game;
    if (game) addMovesOf(game, this.#variation);
    this.#needsRefocus = true;
    this.#show('moves');
    this.#report(this.#variation.step.cells);
  }

  /** Returns false if the page cancelled the event. */
  #fire<Type extends keyof AnalysisEventMap>(
    type: Type,
    detail: AnalysisEventMap[Type]['detail'],
  ): boolean {
    const init = { detail, bubbles: true, composed: true, cancelable: type === 'analysis-play' };
    return this.dispatchEvent(new CustomEvent(type, init));
  }
}
