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
 * The whole 2048 game, with its title screen, board, scores, undo, autosave and endings.
 *
 * @tag tile-merge-game
 *
 * @attr {boolean} [autofocus=false] - Focuses the game when it is first shown, even if it is defined or inserted after the page has loaded.
 *
 * @fires game-change - The game on the board changed. `cause` is `move` after a move, `undo` after Undo or Back to last game, `new` after New game, and `load` after `load()` or `unload()`. It is `restore` when the game came from a save, a new setup, another tab or `restore()`. After a move, `direction` is its direction and `merged` has the values of the tiles that it made.
 * @fires score-change - The score changed, for any reason. `delta` is the difference, which is negative if the score fell.
 * @fires phase-change - The `phase` property changed.
 * @fires game-won - A move made the target tile on a board that had none. It can fire again after an undo.
 * @fires game-over - The game ended. `reason` is `stuck` if no move is left, `max-moves` at the move limit, and `ended` after `end()`. If the last move also won, `game-won` fires first and the phase is `over`.
 * @fires game-settings-change - One of the game's attributes, or its property, changed.
 *
 * @slot heading - Replaces the game's name on the title screen.
 * @slot intro - Replaces the instructions on the title screen.
 * @slot actions - Your own buttons. They appear beside New game, or on a row of their own if there is no room.
 * @slot status - A row of fixed height above the board, for a clock or similar. In a wide box it moves beside the board, where it can be as narrow as 9em.
 * @slot footer - Your own content between the board and the direction buttons. In a wide box it moves to the column beside the board.
 * @slot result - Your own content on the win and game-over screens, between the score and the buttons.
 *
 * @csspart header - The row of scores and buttons above the board.
 * @csspart score - The box with the score.
 * @csspart best - The box with the best score.
 * @csspart board
 * @csspart cell
 * @csspart tile
 * @csspart tile-<value>
 * @csspart picture
 * @csspart arrow
 * @csspart notice - The line that says that the game is a guest game, or that saving has failed.
 * @csspart overlay - The title, win or game-over screen. Hide it to draw your own.
 * @csspart heading - The heading of an overlay.
 * @csspart new-best - The "New best!" badge on the win and game-over screens.
 * @csspart controls - The group of four direction buttons.
 * @csspart help - The line that says which keys or gestures move the tiles.
 * @csspart button - Every button.
 * @csspart primary - The buttons in the accent colour: New game above the board, and the first button of an overlay.
 * @csspart back - The Back to last game button, which reads Back to my game during a guest game.
 * @csspart undo - The Undo button.
 * @csspart new-game - Each New game button.
 * @csspart try-again - The Try again button. While you hide it, Enter does not press it.
 *
 * @cssprop [--tm-accent=light-dark(#4b2fc9, #ffb347)] - The colour of the main buttons, the advised arrow and the focus ring. If you set it, any built-in picture behind the board is drawn in shades of it.
 * @cssprop [--tm-on-accent=light-dark(#fff, #261447)] - The colour of text on the accent colour. If you set only `--tm-accent`, recent browsers choose black or white.
 * @cssprop [--tm-surface=light-dark(#ece8fb, #2b2552)] - The background colour of score boxes and plain buttons. If you set it, panels and help lines take it too.
 * @cssprop [--tm-text=light-dark(#261447, #f6f0ff)] - The colour of text outside the tiles.
 * @cssprop [--tm-board=light-dark(#c3b8ef, #1d173d)] - The background of the board. It can be a colour, a gradient or an image.
 * @cssprop [--tm-cell=light-dark(#d8d1f7, #2e2759)] - The background of an empty cell. It can be a colour, a gradient or an image.
 * @cssprop --tm-gap - The space between tiles, as a length. Default: A tenth of the board's width, divided by the number of columns.
 * @cssprop --tm-radius - The corner radius of the tiles, which the board and the buttons follow. It must be a length, so write `0px` and not `0`. Default: 18% of a tile's width, and 0.75em on buttons.
 * @cssprop [--tm-duration=100ms] - How long a tile takes to slide. All other motion is timed from it.
 * @cssprop --tm-board-size - The greatest width of the board, as a length. Give a game, a replay, a review and an analysis the same box and the same value, and their boards appear in the same place. Default: Fits the element's box.
 * @cssprop --tm-scenery - The picture behind the board on the game's overlays and on a daily game's result. It can be an image, a gradient or `none`. Default: A built-in picture for each screen.
 *
 * @cssstate title - The title screen is shown.
 * @cssstate playing - The game is being played.
 * @cssstate won - The win screen is shown.
 * @cssstate over - The game-over screen is shown.
 * @cssstate paused - The game is paused. This state is set beside one of the other four.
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

  /** The number of rows and columns, from 3 to 8. */
  size = 4;
  /**
   * The tile that wins: a power of two from 8 to 2^31. Without `start`, it must be one that the
   * board can make, which is at most 1024 on 3x3 and 131072 on 4x4. Default: 2048, or 256 on a 3x3
   * board.
   */
  target?: number;
  /**
   * A text of up to 100 characters that decides where new tiles appear. It is used exactly as
   * written. With a seed, New game starts the same game again. Default: A random seed for each
   * game.
   */
  seed?: string;
  /**
   * A position to begin from, such as `2 2 . / . 4 . / . . .`. It overrides `size`. Default: Two
   * tiles placed by the seed.
   */
  start?: string;
  /**
   * Ends the game after this many moves, which must be at least 1. The moves left are shown and
   * announced. The limit applies to guest games too, and each limit has its own save and best
   * score. Default: No limit.
   */
  maxMoves?: number;
  /**
   * Hides the tiles and ignores the player's input. While the game is paused, `move()` and `undo()`
   * return `false`. Pausing does not change `phase`.
   */
  paused = false;
  /**
   * Which keys move the tiles, besides the arrows. `wasd` adds W, A, S and D. `vim` adds those and
   * H, J, K and L. `arrows` adds none, and leaves all letters and digits to the page.
   */
  keys: KeySet = 'wasd';
  /** A name that keeps this game's saves apart from those of other games on the same site. */
  storageKey?: string;
  /** Stops the game from reading or writing saves in the browser. */
  noStorage = false;
  /**
   * Removes the Undo button, so that moves cannot be taken back. The player can still go back to
   * the last game after pressing New game.
   */
  noUndo = false;
  /**
   * Lets the keys play while nothing has focus, or while any button or link on the page has it. Use
   * it on a page that holds only the game.
   */
  globalKeys = false;
  /**
   * The `id` of an ancestor of the game. A finger's swipe anywhere inside that element makes a
   * move, even if it begins on a button or a link.
   */
  swipeArea?: string;
  /** Your own texts, by message key. The attribute takes JSON. */
  messages?: Partial<Messages>;
  /** Words or images to show on the tiles in place of their numbers. The attribute takes JSON. */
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
  /**
   * Whether `arrow` was set since the last render. It then survives a change of setup made in the
   * same task, since it may be meant for the new board.
   */
  #isArrowNew = false;
  #hasBeenShown = false;
  /** The scale at which the board is drawn while an overlay is shown. */
  #shrink?: number;
  #drawnPhase?: Phase;

  constructor() {
    super();
    new Keyboard(this.#controls);
    new GameSwipe(this.#controls);
    new FocusController(this);
  }

  /** Draws an arrow on the board for an advised move. The game clears it when the board changes. */
  get arrow(): Direction | undefined {
    return this.#arrow;
  }

  set arrow(direction: Direction | undefined) {
    this.#arrow = direction;
    this.#isArrowNew = true;
  }

  /** The game on the board, as a frozen object. Default: A new game. */
  get game(): Game {
    return this.#session.state.game;
  }

  /**
   * The score of the game on the board.
   * @default 0
   */
  get score(): number {
    return this.game.score;
  }

  /**
   * The player's best score with this setup.
   * @default 0
   */
  get best(): number {
    return this.#session.state.best;
  }

  /** The record of the game on the board. Default: A new game's record. */
  get record(): string {
    return toRecord(this.game);
  }

  /**
   * Which screen is shown: the title, the game in play, the win or the game over.
   * @default 'title'
   */
  get phase(): Phase {
    return this.#session.state.phase;
  }

  /**
   * Whether the board shows a guest game, and not the player's own.
   * @default false
   */
  get guest(): boolean {
    return this.#session.state.guest;
  }

  /** @internal How the history and `<tm-daily>` reach the player's own game. */
  get access(): OwnGameAccess {
    return this.#session;
  }

  /** Closes the title screen or the win screen, so that the player can move. */
  play(): void {
    this.#session.act((state) => state.play());
  }

  /**
   * Plays a move, and returns whether the board changed. It closes the title screen first, but does
   * nothing on the win or game-over screen. An unknown direction throws a `RangeError`.
   */
  move(direction: Direction): boolean {
    return this.#session.act((state) => state.move(direction));
  }

  /**
   * Takes back the last move, even on the win or game-over screen, unless the game has `no-undo` or
   * was ended by `end()`. Straight after New game, it brings back the previous game. It returns
   * whether anything changed.
   */
  undo(): boolean {
    return this.#session.act((state) => state.undo());
  }

  /**
   * Starts a new game without asking the player. A guest game starts again from its beginning.
   * During a daily game's attempt, it does nothing.
   */
  newGame(): void {
    this.#session.act((state) => state.newGame());
  }

  /**
   * Ends the game and fires `game-over`, for example when your clock runs out. The ending cannot be
   * undone, and holds after a reload and in other tabs. It returns `false` if the game was already
   * over.
   */
  end(): boolean {
    return this.#session.act((state) => state.end());
  }

  /**
   * Makes a record the player's own game, which is saved as usual. Back to last game brings back
   * the game that it replaced. `options.best` raises the best score to that number. It refuses a
   * record that is bad, has another setup or is longer than `max-moves`, and then changes nothing.
   * Without a `seed` attribute, it accepts any seed. Given the record of the player's own game, it
   * leaves that game as it is, even if another tab has just moved.
   */
  restore(record: string, options?: RestoreOptions): RestoreResult {
    // An action first takes in other tabs' moves, which `restore(game.record)` must not reverse.
    const isOwnGame = record === toRecord(this.#session.own.game);
    return this.#session.act((state) => {
      const result = parseForRules(record, state.rules, options);
      if (!result.ok) return result;
      const best = checkCount('best', options?.best, 0, this.#warn);
      state.restore((isOwnGame ? state.own : result).game, best);
      return result;
    });
  }

  /**
   * Deletes every save under this `storage-key`, even if `no-storage` is set. The game and the best
   * score on screen stay.
   */
  clearSaved(): void {
    this.#session.act(() => this.#session.saves.clear());
  }

  /**
   * Shows a record as a guest game, and leaves the player's own game untouched. It returns what
   * `parseRecord()` returns. A bad record changes nothing.
   */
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

  /** Closes the guest game, and shows the player's own game again. */
  unload(): void {
    this.#session.act((state) => state.unload());
  }

  /** Focuses the board, or the overlay if one is shown. */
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

  /** @internal Lit calls this whenever a property is set, which is how the session hears of it. */
  override requestUpdate(...args: Parameters<BaseElement['requestUpdate']>): void {
    super.requestUpdate(...args);
    const [name, old] = args;
    // The constructor sets the default values before it creates the session.
    if (!name || !this.#session || Object.is(old, this[name as keyof this])) return;
    this.#session.noteSetting(name);
    if (name === 'paused') this.#setState(name, Boolean(this.paused));
  }

  override connectedCallback(): void {
    if (!this.closest('tm-daily')) this.inDaily = undefined;
    super.connectedCallback();
    // Lit applies properties that were set before the upgrade only in its first update. Run that
    // now, so that the game opens with them. It renders nothing, since the session is not open yet.
    if (!this.#session.isOpen) this.performUpdate();
  }

  protected override async scheduleUpdate(): Promise<void> {
    // Reading the state opens the game, so that the first render has a game to show.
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
    // Each overlay has a backdrop of its own, which must be measured.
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
    // A hidden game has no size to measure. Leave its board in place, or the board would glide back
    // to the overlay when the game is shown again.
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
