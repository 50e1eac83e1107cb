import type { PropertyValues, TemplateResult } from 'lit';
import {
  parseRecord,
  toRecord,
  type Direction,
  type Game,
  type ParseOptions,
  type ParseResult,
} from '../../../../core/src/index.js';
import type { TileMergeBoard } from '../board/index.js';
import { flag, isOn, JSON_OBJECT, numeric, checkDirection } from '../../shared/attributes.js';
import { BaseElement } from '../../shared/base-element.js';
import { chipStyles } from '../../shared/chip.styles.js';
import { customStatesOf } from './custom-states.js';
import { FocusController } from './focus-controller.js';
import { FramePacer } from './frame-pacer.js';
import { GameSwipe } from './input/game-swipe.js';
import { Keyboard } from './input/keyboard.js';
import type { Overlay } from './overlay.js';
import type { OwnGameAccess } from '../../shared/own-game.js';
import { Session } from './session.js';
import { Controls } from './input/controls.js';
import type { InDaily } from '../../shared/in-daily.js';
import type { KeySet } from '../../shared/keys.js';
import type { Change, Phase } from './state/change.js';
import {
  checkCount,
  parseForRules,
  type RestoreOptions,
  type RestoreResult,
} from './state/rules.js';
import { Announcer } from '../../shared/text/announcer.js';
import type { Faces } from '../../shared/text/faces.js';
import { ENGLISH, type Messages } from '../../shared/text/messages.js';
import { announceChange, narrateRow } from './narration.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import { gameTemplate } from './template.js';
import { gameStyles } from './game.styles.js';
import { layoutStyles } from './layout.styles.js';
import { measureHeightLimit, measureRows, placeBoardOnBackdrop } from './measure.js';
import { MotionController } from './motion.js';
import { overlayStyles } from './overlay.styles.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';

/**
 * The sliding tile puzzle, whole: title, board, scores, undo, saves and endings.
 *
 * @tag tile-merge-game
 *
 * @attr {boolean} autofocus - Takes focus when first shown, also when defined or inserted late.
 *
 * @fires {TileMergeEventMap['game-change']} game-change - `{ cause, direction?, merged, guest }`. The game changed. `cause` is `move`, `undo` (also Back to last game), `new`, `load` (also unload) or `restore` (a save, a new setup, another tab, `restore()`). `merged` has the values of the tiles that a move made.
 * @fires {TileMergeEventMap['score-change']} score-change - `{ score, delta, best, guest }`. The score changed, for any cause.
 * @fires {TileMergeEventMap['phase-change']} phase-change - `{ phase, guest }`. The phase changed.
 * @fires {TileMergeEventMap['game-won']} game-won - `{ score, record, guest }`. A move made the target tile on a board that had none. It can fire again after an undo.
 * @fires {TileMergeEventMap['game-over']} game-over - `{ score, record, reason, guest }`. The game ended: `reason` is `stuck`, `max-moves` or `ended`. If its last move also won, both fire and the phase is `over`.
 * @fires {TileMergeEventMap['game-settings-change']} game-settings-change - `{ guest }`. An attribute or its property changed.
 *
 * @slot heading - Replaces the name on the title.
 * @slot intro - Replaces the title's instructions.
 * @slot actions - Beside New game, or on its own row if there is no room.
 * @slot status - A row of fixed height above the board, for a clock or similar. Beside the board it can shrink to 9em wide.
 * @slot footer - Under the board, or in the column beside it. It comes before the direction buttons.
 * @slot result - On the win and game-over overlays, after the score and before the buttons.
 *
 * @csspart header - The row of scores and buttons above the board.
 * @csspart score - The score.
 * @csspart best - The best score.
 * @csspart board - The board.
 * @csspart cell - Each place for a tile.
 * @csspart tile - Each tile.
 * @csspart tile-<value> - Each tile of one value, such as `tile-8`.
 * @csspart picture - A tile's image. `inset: 0; width: 100%; height: 100%; object-fit: cover` makes it fill the tile.
 * @csspart arrow - The arrow on the board. Set its `color`.
 * @csspart notice - The line that says that the game is not being saved.
 * @csspart overlay - The title, win or game-over overlay. Hide it to draw your own.
 * @csspart heading - An overlay's heading.
 * @csspart new-best - An ending's "New best!" badge.
 * @csspart controls - The group of four direction buttons.
 * @csspart help - The controls hint.
 * @csspart button - Every button.
 * @csspart primary - The buttons in the accent colour: New game above the board, and an overlay's first.
 * @csspart back - The button that goes back to the last game, or from a guest's to the player's own.
 * @csspart undo - The Undo button.
 * @csspart new-game - Each New game button.
 * @csspart try-again - The Try again button. If you hide it, Enter no longer presses it.
 *
 * @cssprop --tm-accent - The colour of the main buttons, the arrow, the focus ring and the overlays' backdrops.
 * @cssprop --tm-on-accent - The colour of text on the accent.
 * @cssprop --tm-surface - The background colour of the scores, the plain buttons, the help and the overlays' panels.
 * @cssprop --tm-text - The colour of text around the board.
 * @cssprop --tm-board - The board's background. Gradients and images work.
 * @cssprop --tm-cell - An empty cell's background. Gradients and images work.
 * @cssprop --tm-board-size - The most that the board's side may be, as a length. In equal boxes, it puts the boards of a game, a replay, a review and an analysis in one place.
 * @cssprop --tm-scenery - The picture behind the board on the title, the endings and a daily's result: an image, a gradient or `none`.
 * @cssprop --tm-gap - The space between tiles, as a length.
 * @cssprop --tm-radius - The corner radius of tiles, which the board and buttons follow. A length: `0px`, not `0`.
 * @cssprop [--tm-duration=100ms] - How long a slide takes. All other motion follows it.
 *
 * @cssstate title - The title is shown.
 * @cssstate playing - The game is being played.
 * @cssstate won - The win overlay is shown.
 * @cssstate over - The game-over overlay is shown.
 * @cssstate paused - The game is paused, in any phase.
 */
export class TileMergeGame extends BaseElement {
  static override styles = [themeStyles, chipStyles, gameStyles, overlayStyles, layoutStyles];

  static override properties = {
    size: numeric({ useDefault: true }),
    target: numeric(),
    seed: { reflect: true },
    start: { reflect: true },
    maxMoves: numeric({ attribute: 'max-moves' }),
    paused: flag('paused'),
    keys: { reflect: true, useDefault: true },
    storageKey: { attribute: 'storage-key', reflect: true },
    noStorage: flag('no-storage'),
    noUndo: flag('no-undo'),
    globalKeys: flag('global-keys'),
    swipeArea: { attribute: 'swipe-area', reflect: true },
    arrow: { reflect: true },
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
    inDaily: { attribute: false },
  };

  /** Rows and columns, from 3 to 8. */
  size = 4;
  /** The winning tile: a power of two from 8 to 2^31, and at most 2^(cells + 1) without `start`. Default: 2048, or 256 on 3x3. */
  target?: number;
  /** Up to 100 characters, used exactly as written. New game then repeats the same game. Default: random. */
  seed?: string;
  /** A position to begin from, such as `2 2 . / . 4 . / . . .`. It overrides `size`. */
  start?: string;
  /** A move limit, from 1, also for guest games. The moves left are shown and announced. Each limit has its own save and best score. */
  maxMoves?: number;
  /** Hides the tiles and ignores the player. `move()` and `undo()` return false. The phase is unchanged. */
  paused = false;
  /** `wasd`; `vim`, which adds H, J, K and L; or `arrows`, which leaves letters and digits to the page. */
  keys: KeySet = 'wasd';
  /** Keeps this element's saves apart from another's on the same site. */
  storageKey?: string;
  /** Never reads or writes storage. */
  noStorage = false;
  /** Moves cannot be taken back. A New game still can. */
  noUndo = false;
  /** For a page that is the game: keys also play while focus is on nothing, a button or a link. */
  globalKeys = false;
  /** The id of an ancestor, anywhere in which a finger's swipe plays, also from a button or a link. */
  swipeArea?: string;
  /** Replaces any of the texts. The attribute takes JSON. */
  messages?: Partial<Messages>;
  /** A label, or `{ src, alt }`, by tile value. The attribute takes JSON. */
  faces?: Faces;
  /** @internal */
  inDaily?: InDaily;

  readonly #warn = createWarn('tile-merge-game');
  readonly #session = new Session(this, this.#warn, (change) => this.#onChange(change));
  readonly #texts = new TextsController(this, ENGLISH, this.#warn);
  readonly #announcer = new Announcer(this);
  readonly #motion = new MotionController(this);
  readonly #pacer = new FramePacer(this);
  readonly #setState = customStatesOf(this);
  readonly #controls = new Controls(this, this.#session, this.#warn, (row) => {
    const { game } = this;
    this.#announcer.announceNow(() => narrateRow(game, row, this.#texts));
  });

  #arrow?: Direction;
  /** An arrow that is not drawn yet may be meant for the board that other new settings bring. */
  #isArrowNew = false;
  #hasBeenShown = false;
  /** How far an overlay has shrunk the board, while one lies around it. */
  #shrink?: number;
  #drawnPhase?: Phase;

  constructor() {
    super();
    new Keyboard(this.#controls);
    new GameSwipe(this.#controls);
    new FocusController(this);
  }

  /** A direction to draw on the board as advised. It is removed when the board changes. */
  get arrow(): Direction | undefined {
    return this.#arrow;
  }

  set arrow(direction: Direction | undefined) {
    this.#arrow = direction;
    this.#isArrowNew = true;
  }

  /** The `Game` on screen, as a frozen object. */
  get game(): Game {
    return this.#session.state.game;
  }

  /** The score of the game that is shown. */
  get score(): number {
    return this.game.score;
  }

  /** The player's best score with this setup. */
  get best(): number {
    return this.#session.state.best;
  }

  /** The game that is shown, as one URL-safe word. */
  get record(): string {
    return toRecord(this.game);
  }

  /** `title`, `playing`, `won` or `over`. */
  get phase(): Phase {
    return this.#session.state.phase;
  }

  /** Whether the game shown came from `load()`. */
  get guest(): boolean {
    return this.#session.state.guest;
  }

  /** @internal For the history. */
  get access(): OwnGameAccess {
    return this.#session;
  }

  /** Leaves the title or the win overlay. */
  play(): void {
    this.#session.act((state) => state.play());
  }

  /** Moves `'up'`, `'right'`, `'down'` or `'left'`, and returns whether the board changed. It also leaves the title. It does nothing in `won` or `over`. */
  move(direction: Direction): boolean {
    return this.#session.act((state) => state.move(direction));
  }

  /** Undoes a move in any phase, or New game before its first move. Returns whether anything changed. */
  undo(): boolean {
    return this.#session.act((state) => state.undo());
  }

  /** Starts a new game without asking. A guest game restarts. It does nothing during a daily game's attempt. */
  newGame(): void {
    this.#session.act((state) => state.newGame());
  }

  /** Ends the game for good, even after a reload or in other tabs, and fires `game-over`. Returns false if it was already over. */
  end(): boolean {
    return this.#session.act((state) => state.end());
  }

  /** Like `load()`, but replaces the player's own game, which Back to last game brings back. `options.best` raises the best score. */
  restore(record: string, options?: RestoreOptions): RestoreResult {
    return this.#session.act((state) => {
      const result = parseForRules(record, state.rules, options);
      if (result.ok) state.restore(result.game, checkCount('best', options?.best, 0, this.#warn));
      return result;
    });
  }

  /** Deletes every save under this `storage-key`, even with `no-storage`. The game and best score on screen stay. */
  clearSaved(): void {
    this.#session.act(() => this.#session.saves.clear());
  }

  /** Shows a record's game as a guest, which is never saved. Takes and returns what `parseRecord` does. */
  load(record: string, options?: ParseOptions): ParseResult {
    const result = parseRecord(record, options);
    if (result.ok) this.#session.act((state) => state.load(result.game));
    return result;
  }

  /** @internal Shows a copy of the player's game as a guest, for the solver to play on. */
  loadCopy(): void {
    this.#session.act((state) => state.load(state.own.game, { isCopy: true }));
  }

  /** @internal */
  get isCopy(): boolean {
    return this.#session.state.isCopy;
  }

  /** Goes back to the player's own game. */
  unload(): void {
    this.#session.act((state) => state.unload());
  }

  /** Focuses the board, or the overlay that is shown. */
  override focus(options?: FocusOptions): void {
    const isCovered = this.phase !== 'playing';
    // A page may focus the game in the task that adds it.
    if (!this.hasUpdated) this.performUpdate();
    const overlay = isCovered ? this.#overlay : null;
    overlay?.focus(options);
    // An overlay that the page has hidden takes no focus.
    if (!overlay || this.shadowRoot?.activeElement !== overlay) this.#board?.focus(options);
  }

  override blur(): void {
    // Firefox does not pass a host's blur() on to what has focus inside it.
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  /** @internal Lit reports each property that is set here. */
  override requestUpdate(...args: Parameters<BaseElement['requestUpdate']>): void {
    super.requestUpdate(...args);
    const [name, old] = args;
    // The defaults are set before there is a session.
    if (!name || !this.#session || Object.is(old, this[name as keyof this])) return;
    this.#session.noteSetting(name);
    if (name === 'paused') this.#setState(name, Boolean(this.paused));
  }

  override connectedCallback(): void {
    if (!this.closest('tm-daily')) this.inDaily = undefined;
    super.connectedCallback();
    // Lit takes up properties from before the upgrade in its first update, which here draws nothing.
    if (!this.#session.isOpen) this.performUpdate();
  }

  protected override async scheduleUpdate(): Promise<void> {
    // The first read opens the game, which the first update must show.
    void this.#session.state;
    if (this.hasUpdated && this.isUpdatePending) await this.#pacer.nextFrame();
    this.performUpdate();
  }

  protected override shouldUpdate(): boolean {
    return this.#session.isOpen;
  }

  protected override render(): TemplateResult | undefined {
    if (!this.#session.isOpen) return undefined;
    return gameTemplate({
      status: this.#session.state,
      localizer: this.#texts.localizer,
      faces: this.#texts.faces,
      arrow: checkDirection('arrow', this.arrow, this.#warn),
      shrink: this.#shrink,
      motion: this.#motion,
      announcement: this.#announcer.text,
      isSaveFailing: this.#session.saves.isFailing,
      controls: this.#controls,
    });
  }

  protected override update(changed: PropertyValues<this>): void {
    super.update(changed);
    this.#board.performUpdate();
    this.#overlay?.performUpdate();
    this.#isArrowNew = false;
    // Each overlay brings a backdrop to measure.
    if (this.#drawnPhase !== this.phase) this.startMeasuring();
    this.#drawnPhase = this.phase;
  }

  protected override firstUpdated(): void {
    void this.#motion.allowGlidesOncePainted();
  }

  protected override measure(): void {
    super.measure();
    measureHeightLimit(this);
    measureRows(this);
    // A hidden game leaves its board beside the panel, or it would glide there again when shown.
    if (this.#overlay && !this.#board.offsetWidth) return;
    const shrink = placeBoardOnBackdrop(this, this.#overlay);
    this.#motion.endGlideIfResized(this.#board);
    if (shrink !== this.#shrink && this.#drawnPhase !== 'playing') this.requestUpdate();
    this.#shrink = shrink;
    if (this.#hasBeenShown || !this.#board.offsetWidth) return;
    this.#hasBeenShown = true;
    if (isOn(this.getAttribute('autofocus'))) this.focus({ preventScroll: true });
  }

  get #board(): TileMergeBoard {
    return this.shadowRoot?.querySelector('tm-board') as TileMergeBoard;
  }

  get #overlay(): Overlay | null | undefined {
    return this.shadowRoot?.querySelector<Overlay>('tm-overlay');
  }

  #onChange(change: Change): void {
    const { cause, wins, ending, phaseBefore, phase } = change;
    if (cause && !(cause === 'restore' && this.#isArrowNew)) this.arrow = undefined;
    if (wins || ending) this.#controls.guard.noteEnding();
    this.#motion.add(change);
    announceChange(change, this, this.#announcer, this.#texts);
    this.#setState(phaseBefore, phaseBefore === phase);
    this.#setState(phase, true);
    this.requestUpdate();
  }
}
