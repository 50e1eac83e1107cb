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
 * An analysis board: set any position, see its four moves rated and their slips named, and play on.
 *
 * @tag tm-analysis
 *
 * @fires {AnalysisEventMap['position-change']} position-change - `{ position }`. The user changed the board.
 * @fires {AnalysisEventMap['analysis-play']} analysis-play - `{ position, record }`. Play from here was pressed. Cancel it to play `record` in a game of your own.
 *
 * @csspart board - The board. Its own parts are passed on too.
 * @csspart panel - The moves or the editor's tools, and the line, beside or below the board.
 * @csspart tab - Each of the two buttons that switch between setting tiles and the moves.
 * @csspart moves - The four moves.
 * @csspart move - Each of them.
 * @csspart depth - The steps that fill as the solver looks deeper.
 * @csspart prompt - What stands in their place while there is none to play.
 * @csspart line - The list of played moves.
 * @csspart back - The button that steps back.
 * @csspart forward - The button that steps forward.
 * @csspart play - The Play from here button.
 * @csspart palette - The tiles to choose from.
 * @csspart text - The field that holds the position as text.
 * @csspart size - The menu of board sizes.
 * @csspart help - Each line of explanation.
 * @csspart button - Every button.
 * @csspart primary - The best move, in the accent colour.
 * @csspart notice - The line that says why a text is no position.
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
   * The tiles, written as for `start`. It follows the board, and setting it begins a new analysis.
   * @attr position
   */
  position?: string;
  /**
   * The moves before and after `position`, as a text that fits in a link. The property follows the board. Set both to bring an analysis back.
   * @attr line
   */
  line?: string;
  /**
   * Replaces any of the texts. The attribute takes JSON.
   * @attr messages
   */
  messages?: Partial<AnalysisMessages & Messages>;
  /**
   * A label, or `{ src, alt }`, by tile value. The attribute takes JSON.
   * @attr faces
   */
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
  /** The move whose slips are shown on the board. */
  #pointed?: Direction;
  /** The `position` and the `line` that were last read or reported. */
  #lastPosition = '';
  #lastLine = '';
  /** A `position` that could not be read. The editor shows it, to be mended. */
  #badPosition?: string;
  /** Whether focus belongs on whatever takes the board's keys, once that is drawn. */
  #needsRefocus = false;

  constructor() {
    super();
    catchPastes(this, (text) => this.#paste(text));
    // It comes before the cells, which would take Backspace for an eraser.
    this.addEventListener('keydown', (event) => this.#onKeyDown(event), true);
  }

  /** Adds the moves of a game that began on one of its boards, as after Play from here. A bad record throws. */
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

  /** The first slip of the move that awaits its tile, or else of the one that is pointed at. */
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
    // The game's script may still be on its way.
    await customElements.whenDefined('tile-merge-game');
    this.#practiceGame?.play();
    this.focus(WITHOUT_SCROLLING);
  }

  #onEdit(event: Event): void {
    // The page hears of positions from the analysis alone, and of no text that is none.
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
    // A key that is still down from placing a tile is no wish to play.
    else if (best && (!event.repeat || this.#newTile === 'random')) this.#play(best.direction);
    useUp(event);
  }

  /** The keys that go back. Escape ends one thing, and is the page's when there is none to end. */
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
    // The editor says what is wrong with it.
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

  /** It holds for a tile that is awaited, and for one that has just been placed. */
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
    // Nine new tiles in ten are 2s.
    if (wasPlaced && this.#newTile === 4) this.#newTile = 2;
    // The board, its cells and the moves take turns, and focus would be lost with the one that goes.
    const mayLoseFocus = this.shadowRoot?.activeElement?.matches(
      'tm-board, [role=gridcell], .move',
    );
    this.#needsRefocus ||=
      Boolean(mayLoseFocus) && this.#mode === 'moves' && before.awaitsTile !== after.awaitsTile;
    this.#report(after.cells);
  }

  #report(cells: Cells): void {
    const position = formatPosition(cells);
    this.line = this.#lastLine = this.#mode === 'practice' ? '' : formatLine(this.#variation);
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

  /** The practice moves join the variation, to be stepped through and rated. */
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
