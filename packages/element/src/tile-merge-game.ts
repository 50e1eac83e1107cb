import type { PropertyValues, TemplateResult } from 'lit';
import {
  parseRecord,
  toRecord,
  type Direction,
  type Game,
  type ParseOptions,
  type ParseResult,
} from '../../core/src/index.js';
import type { TileMergeBoard } from './board/board.js';
import { checkDirection } from './board/cells.js';
import { flag, isOn, JSON_OBJECT, numeric } from './host/attributes.js';
import { BaseElement } from './host/base-element.js';
import { EventQueue } from './host/events.js';
import { FocusController } from './host/focus-controller.js';
import { FramePacer } from './host/frame-pacer.js';
import { SightController } from './host/sight-controller.js';
import { GameSwipe } from './input/game-swipe.js';
import { checkKeySet, type KeySet } from './input/key-sets.js';
import { Keyboard } from './input/keyboard.js';
import { PressGuard } from './input/press-guard.js';
import { Saves } from './saves/saves.js';
import { browserStore, watchStore, type Write } from './saves/storage.js';
import type { Change, Phase } from './state/change.js';
import { PlayState } from './state/play-state.js';
import {
  checkCount,
  checkRules,
  parseForRules,
  SETUP_FIELDS,
  type RestoreOptions,
  type RestoreResult,
} from './state/rules.js';
import { Announcer } from './text/announcer.js';
import type { Faces } from './text/faces.js';
import { ENGLISH, type Messages } from './text/messages.js';
import { isWorthSaying, narrate, narrateRow } from './text/narration.js';
import { TextsController } from './text/texts-controller.js';
import { gameStyles } from './view/game.styles.js';
import { layoutStyles } from './view/layout.styles.js';
import { overlayStyles } from './view/overlay.styles.js';
import { themeStyles } from './view/theme.styles.js';
import { gameTemplate } from './view/game.js';
import { measureHeightLimit, measureRows, placeBoardInSky } from './view/measure.js';
import { MotionController } from './view/motion.js';
import type { Command } from './view/view.js';
import { createWarn } from './warn.js';

const WITHOUT_SCROLLING = { preventScroll: true };
/** The settings that decide which save is open. */
const SAVE_SETTINGS = [...SETUP_FIELDS, 'maxMoves', 'storageKey', 'noStorage'] as const;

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
 * @cssprop --tm-accent - The colour of the main buttons, the arrow, the focus ring and the overlays' skies.
 * @cssprop --tm-on-accent - The colour of text on the accent.
 * @cssprop --tm-surface - The background colour of the scores, the plain buttons, the help and the overlays' panels.
 * @cssprop --tm-text - The colour of text around the board.
 * @cssprop --tm-board - The board's background. Gradients and images work.
 * @cssprop --tm-cell - An empty cell's background. Gradients and images work.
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
  static override styles = [themeStyles, gameStyles, overlayStyles, layoutStyles];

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
  };

  /**
   * Rows and columns, from 3 to 8.
   * @attr size
   */
  size = 4;
  /**
   * The winning tile: a power of two from 8 to 2^31, and at most 2^(cells + 1) without `start`. Default: 2048, or 256 on 3x3.
   * @attr target
   */
  target?: number;
  /**
   * Up to 100 characters, used exactly as written. New game then repeats the same game. Default: random.
   * @attr seed
   */
  seed?: string;
  /**
   * A position to begin from, such as `2 2 . / . 4 . / . . .`. It overrides `size`.
   * @attr start
   */
  start?: string;
  /**
   * A move limit, from 1, also for guest games. The moves left are shown and announced. Each limit has its own save and best score.
   * @attr max-moves
   */
  maxMoves?: number;
  /**
   * Hides the tiles and ignores the player. `move()` and `undo()` return false. The phase is unchanged.
   * @attr paused
   */
  paused = false;
  /**
   * `wasd`; `vim`, which adds H, J, K and L; or `arrows`, which leaves letters and digits to the page.
   * @attr keys
   */
  keys: KeySet = 'wasd';
  /**
   * Keeps this element's saves apart from another's on the same site.
   * @attr storage-key
   */
  storageKey?: string;
  /**
   * Never reads or writes storage.
   * @attr no-storage
   */
  noStorage = false;
  /**
   * Moves cannot be taken back. A New game still can.
   * @attr no-undo
   */
  noUndo = false;
  /**
   * For a page that is the game: keys also play while focus is on nothing, a button or a link.
   * @attr global-keys
   */
  globalKeys = false;
  /**
   * The id of an ancestor, anywhere in which a finger's swipe plays, but not from a control.
   * @attr swipe-area
   */
  swipeArea?: string;
  /**
   * Replaces any of the texts. The attribute takes JSON.
   * @attr messages
   */
  messages?: Partial<Messages>;
  /**
   * A label, or `{ src, alt }`, by tile value. The attribute takes JSON.
   * @attr faces
   */
  faces?: Faces;

  readonly #warn = createWarn('tile-merge-game');
  readonly #state = new PlayState((change) => this.#onChange(change));
  readonly #saves = new Saves(this.#state, browserStore, this.#warn);
  readonly #events = new EventQueue(this);
  readonly #announcer = new Announcer(this);
  readonly #motion = new MotionController(this);
  readonly #pacer = new FramePacer(this);
  readonly #texts = new TextsController(this, ENGLISH, this.#warn);
  readonly #sight = new SightController(this);
  readonly #guard = new PressGuard(this);
  /** WebKit forgets what this set has, though not what it matches, unless something holds it. */
  readonly #states = this.attachInternals().states;

  /** The value of each setting when it was last applied. */
  readonly #applied = new Map<string, unknown>();
  #keySet: KeySet = 'wasd';
  /** Whether storage may have changed while the element was not listening. */
  #mayHaveMissedSaves = false;
  #connection?: AbortController;
  /** A new arrow is meant for the board that the settings of the same task bring. */
  #arrow?: { readonly direction: Direction; isNew: boolean };
  #hasBeenShown = false;
  /** How far an overlay has shrunk the board, while one lies around it. */
  #shrink?: number;
  #drawnPhase?: Phase;

  constructor() {
    super();
    const isInSight = (): boolean => this.#sight.isBoardInSight;
    new FocusController(this);
    new Keyboard(this, {
      keySet: () => this.#keySet,
      move: (direction) => {
        this.#revealFromTitle();
        this.move(direction);
      },
      isInSight,
      confirm: () => this.#confirm(),
      undo: () => this.undo() || !this.noUndo,
      undoesNewGame: () => this.#state.undoesNewGame,
      readRow: (row) => {
        const { game } = this;
        if (this.paused || row > game.setup.size) return false;
        this.#announcer.announceNow(() => narrateRow(game, row, this.#texts));
        return true;
      },
    });
    const move = (direction: Direction): boolean => this.move(direction);
    const hasJustEnded = (): boolean => this.#guard.hasJustEnded;
    new GameSwipe(this, { move, isInSight, hasJustEnded }, this.#warn);
  }

  /**
   * A direction to draw on the board as advised. It is removed when the board changes.
   * @attr arrow
   */
  get arrow(): Direction | undefined {
    return this.#arrow?.direction;
  }

  set arrow(direction: Direction | undefined) {
    this.#arrow = direction && { direction, isNew: true };
  }

  /** The `Game` on screen, as a frozen object. */
  get game(): Game {
    this.#applySettings();
    return this.#state.game;
  }

  /** The score of the game that is shown. */
  get score(): number {
    return this.game.score;
  }

  /** The player's best score with this setup. */
  get best(): number {
    this.#applySettings();
    return this.#state.best;
  }

  /** The game that is shown, as one URL-safe word. */
  get record(): string {
    return toRecord(this.game);
  }

  /** `title`, `playing`, `won` or `over`. */
  get phase(): Phase {
    this.#applySettings();
    return this.#state.phase;
  }

  /** Whether the game shown came from `load()`. */
  get guest(): boolean {
    this.#applySettings();
    return this.#state.guest;
  }

  /** Leaves the title or the win overlay. */
  play(): void {
    this.#act((state) => state.play());
  }

  /** Moves `'up'`, `'right'`, `'down'` or `'left'`, and returns whether the board changed. It also leaves the title. It does nothing in `won` or `over`. */
  move(direction: Direction): boolean {
    return this.#act((state) => state.move(direction));
  }

  /** Undoes a move in any phase, or New game before its first move. Returns whether anything changed. */
  undo(): boolean {
    return this.#act((state) => state.undo());
  }

  /** Starts a new game without asking. A guest game restarts. */
  newGame(): void {
    this.#act((state) => state.newGame());
  }

  /** Ends the game for good, even after a reload or in other tabs, and fires `game-over`. Returns false if it was already over. */
  end(): boolean {
    return this.#act((state) => state.end());
  }

  /** Like `load()`, but replaces the player's own game, which Back to last game brings back. `options.best` raises the best score. */
  restore(record: string, options?: RestoreOptions): RestoreResult {
    return this.#act((state) => {
      const result = parseForRules(record, state.rules, options);
      if (result.ok) state.restore(result.game, checkCount('best', options?.best, 0, this.#warn));
      return result;
    });
  }

  /** Deletes every save under this `storage-key`, even with `no-storage`. The game and best score on screen stay. */
  clearSaved(): void {
    this.#act(() => this.#saves.clear());
  }

  /** Shows a record's game as a guest, which is never saved. Takes and returns what `parseRecord` does. */
  load(record: string, options?: ParseOptions): ParseResult {
    const result = parseRecord(record, options);
    if (result.ok) this.#act((state) => state.load(result.game));
    return result;
  }

  /** Goes back to the player's own game. */
  unload(): void {
    this.#act((state) => state.unload());
  }

  /** Focuses the board, or the overlay that is shown. */
  override focus(options?: FocusOptions): void {
    const isCovered = this.phase !== 'playing';
    // A page may focus the game in the task that adds it.
    if (!this.hasUpdated) this.performUpdate();
    const overlay = isCovered ? this.shadowRoot?.querySelector<HTMLElement>('.overlay') : null;
    overlay?.focus(options);
    // An overlay that the page has hidden takes no focus.
    if (!overlay || this.shadowRoot?.activeElement !== overlay) this.#board?.focus(options);
  }

  override blur(): void {
    // Firefox does not pass a host's blur() on to what has focus inside it.
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Lit takes up properties from before the upgrade in its first update, which here draws nothing.
    if (!this.#applied.size) this.performUpdate();
    this.#mayHaveMissedSaves = true;
    this.#connection = new AbortController();
    watchStore((write) => this.#sync(write), this.#connection.signal);
    // By then a framework has set its attributes, and the page its listeners.
    queueMicrotask(() => this.#sync());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  protected override async scheduleUpdate(): Promise<void> {
    // New settings are announced now, not when they are drawn.
    this.#applySettings();
    this.#events.deliver();
    if (this.hasUpdated && this.isUpdatePending) {
      await this.#pacer.nextFrame();
      this.#applySettings();
      this.#events.deliver();
    }
    this.performUpdate();
  }

  protected override shouldUpdate(): boolean {
    return this.#applied.size > 0;
  }

  protected override render(): TemplateResult | undefined {
    // A server that renders the page opens no game.
    if (!this.#applied.size) return undefined;
    return gameTemplate({
      localizer: this.#texts.localizer,
      faces: this.#texts.faces,
      arrow: checkDirection('arrow', this.arrow, this.#warn),
      shrink: this.#shrink,
      status: this.#state,
      motion: this.#motion,
      announcement: this.#announcer.text,
      isSaveFailing: this.#saves.isFailing,
      hasActionsSlot: this.#fills('actions'),
      hasStatusSlot: this.#fills('status'),
      takesLetters: this.#keySet !== 'arrows',
      onCommand: (command, focusesBoard) => this.#onCommand(command, focusesBoard),
      onDirection: (direction) => {
        if (this.#sight.isBoardInSight) this.move(direction);
        else this.#board.scrollIntoView();
      },
      onFocus: () => this.focus(WITHOUT_SCROLLING),
      onSlotChange: () => this.requestUpdate(),
    });
  }

  protected override update(changed: PropertyValues<this>): void {
    super.update(changed);
    this.#board.performUpdate();
    // Each overlay brings a sky to measure.
    if (this.#drawnPhase && this.#drawnPhase !== this.#state.phase) this.startMeasuring();
    this.#drawnPhase = this.#state.phase;
  }

  protected override measure(): void {
    super.measure();
    measureHeightLimit(this);
    measureRows(this);
    const shrink = placeBoardInSky(this);
    if (shrink !== this.#shrink && this.#drawnPhase !== 'playing') this.requestUpdate();
    this.#shrink = shrink;
    if (this.#hasBeenShown || !this.#board.offsetWidth) return;
    this.#hasBeenShown = true;
    if (isOn(this.getAttribute('autofocus'))) this.focus(WITHOUT_SCROLLING);
  }

  get #board(): TileMergeBoard {
    return this.shadowRoot?.querySelector('tm-board') as TileMergeBoard;
  }

  #fills(slot: string): boolean {
    return Boolean(this.querySelector(`:scope>[slot=${slot}]`));
  }

  /** Tab scrolls only as far as the title's button, and keys play only a board that is in sight. */
  #revealFromTitle(): void {
    if (this.phase !== 'title' || this.paused) return;
    // The board comes last, for a game that is taller than the window.
    for (const each of [this, this.#board.parentElement])
      each?.scrollIntoView?.({ block: 'nearest' });
  }

  /**
   * The one place where attributes and properties take effect. It runs before every read, action
   * and render, so the changes of one task apply together.
   */
  #applySettings(): void {
    const isFirst = !this.#applied.size;
    let hasAnyChanged = false;
    const haveChanged = (...names: (keyof this & string)[]): boolean => {
      const changed = names.filter(
        (name) => isFirst || !Object.is(this[name], this.#applied.get(name)),
      );
      for (const name of changed) this.#applied.set(name, this[name]);
      hasAnyChanged ||= changed.length > 0;
      return changed.length > 0;
    };

    haveChanged('messages', 'faces', 'swipeArea');
    if (haveChanged('keys', 'globalKeys')) this.#keySet = checkKeySet(this.keys, this.#warn);
    if (haveChanged('paused', 'noUndo')) {
      this.#state.paused = Boolean(this.paused);
      this.#state.noUndo = Boolean(this.noUndo);
      this.#setCustomState('paused', this.#state.paused);
    }
    if (haveChanged(...SAVE_SETTINGS)) {
      this.#saves.open(checkRules(this, this.#warn), `${this.storageKey ?? ''}`, this.noStorage);
    } else if (this.#mayHaveMissedSaves) {
      this.#saves.pull();
    }
    this.#mayHaveMissedSaves = false;
    if (this.#arrow) this.#arrow.isNew = false;
    if (hasAnyChanged && !isFirst) this.#events.add('game-settings-change', {}, this.#state.guest);
  }

  /** Runs an action on the newest game, and then delivers its events. */
  #act<Result>(action: (state: PlayState) => Result): Result {
    this.#applySettings();
    this.#saves.pull();
    const result = action(this.#state);
    this.#events.deliver();
    return result;
  }

  /** Catches up with storage, both ways. */
  #sync(write?: Write): void {
    this.#act(() => {
      const wasFailing = this.#saves.isFailing;
      this.#saves.pull(write);
      this.#saves.push();
      if (this.#saves.isFailing !== wasFailing) this.requestUpdate();
    });
  }

  /** Takes the overlay's main button for Space or Enter. Returns whether there is an overlay. */
  #confirm(): boolean {
    const { phase } = this;
    if (phase === 'playing') return false;
    // A page may hide Try again, as a contest does until its form is sent.
    const isOffered = this.renderRoot.querySelector<HTMLElement>('.panel .primary')?.offsetWidth;
    if (phase === 'title' || (isOffered && !this.#guard.ignoresKeys)) {
      this.#onCommand(phase === 'over' ? 'newGame' : 'play');
    }
    return true;
  }

  #onCommand(command: Command, focusesBoard?: boolean): void {
    if (this.paused) return;
    this.#revealFromTitle();
    // Focus goes first: a listener that the command wakes may want it elsewhere.
    if (focusesBoard) this.#board.focus(WITHOUT_SCROLLING);
    this.#act((state) => state[command]());
  }

  #onChange(change: Change): void {
    // A page that sorted these cells to find the top tile would corrupt the game and its save.
    Object.freeze(change.after);
    Object.freeze(change.after.cells);
    if (change.cause && !this.#arrow?.isNew) this.arrow = undefined;
    this.#saves.push(change);
    this.#events.addChange(change);
    this.#motion.add(change);
    if (change.wins || change.ending) this.#guard.noteEnding();
    if (this.isConnected && isWorthSaying(change)) {
      const getText = (): string =>
        narrate(change, Boolean(this.shadowRoot?.activeElement), this.#texts);
      // Leaving the title is no move, so it must not make the first one count as fast play.
      if (change.cause ?? change.direction) this.#announcer.announceWhenQuiet(getText);
      else this.#announcer.announceNow(getText);
    }
    this.#setCustomState(change.phaseBefore, change.phaseBefore === change.phase);
    this.#setCustomState(change.phase, true);
    this.requestUpdate();
  }

  #setCustomState(name: string, isSet: boolean): void {
    try {
      if (this.#states.has(name) !== isSet) this.#states[isSet ? 'add' : 'delete'](name);
    } catch {
      // Older browsers and simulated DOMs have no custom states, or refuse these names.
    }
  }
}
