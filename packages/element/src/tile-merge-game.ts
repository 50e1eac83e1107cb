import type { PropertyValues, TemplateResult } from 'lit';
import {
  parseRecord,
  toRecord,
  type Direction,
  type Game,
  type ParseOptions,
  type ParseResult,
} from '../../core/src/index.js';
import { flag, isOn, JSON_OBJECT, numeric } from './host/attributes.js';
import { BaseElement } from './host/base-element.js';
import { EventQueue } from './host/events.js';
import { FocusController } from './host/focus-controller.js';
import { FramePacer } from './host/frame-pacer.js';
import { ViewportController } from './host/viewport-controller.js';
import { EndingGuard } from './input/ending-guard.js';
import { checkKeySet, Keyboard, type KeySet } from './input/keyboard.js';
import { Swipe } from './input/swipe.js';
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
import { boardStyles } from './view/board.styles.js';
import { gameStyles } from './view/game.styles.js';
import { layoutStyles } from './view/layout.styles.js';
import { overlayStyles } from './view/overlay.styles.js';
import { themeStyles } from './view/theme.styles.js';
import { gameTemplate } from './view/game.js';
import { LayoutController } from './view/layout-controller.js';
import { LightDomElement } from './view/light-dom-element.js';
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
 * @fires {TileMergeEventMap['game-change']} game-change - `{ cause, direction?, merged, guest }`. The game changed. `cause` is `move`, `undo`, `new`, `load` (also unload) or `restore` (a save, a new setup, another tab, `restore()`). `merged` has the values of the tiles that a move made.
 * @fires {TileMergeEventMap['score-change']} score-change - `{ score, delta, best, guest }`. The score changed, for any cause.
 * @fires {TileMergeEventMap['phase-change']} phase-change - `{ phase, guest }`. The phase changed.
 * @fires {TileMergeEventMap['game-won']} game-won - `{ score, record, guest }`. A move made the target tile on a board that had none. It can fire again after an undo.
 * @fires {TileMergeEventMap['game-over']} game-over - `{ score, record, reason, guest }`. The game ended: `reason` is `stuck`, `max-moves` or `ended`. If its last move also won, both fire and the phase is `over`.
 * @fires {TileMergeEventMap['game-settings-change']} game-settings-change - `{ guest }`. An attribute or its property changed.
 *
 * @slot heading - Replaces the name on the title.
 * @slot intro - Replaces the title's instructions.
 * @slot actions - Stands beside New game.
 * @slot status - A row of the page's own above the board, such as a clock. Its height is fixed.
 * @slot result - Stands before the buttons of the win and game-over overlays.
 *
 * @csspart header - The row of scores and buttons above the board.
 * @csspart score - The score.
 * @csspart best - The best score.
 * @csspart board - The board.
 * @csspart cell - Each place for a tile.
 * @csspart tile - Each tile.
 * @csspart tile-<value> - Each tile of one value, such as `tile-8`.
 * @csspart picture - A tile's image.
 * @csspart notice - The line that says that the game is not being saved.
 * @csspart overlay - The title, win or game-over overlay.
 * @csspart heading - An overlay's heading.
 * @csspart controls - The group of four direction buttons.
 * @csspart help - The controls hint.
 * @csspart button - Every button.
 * @csspart primary - The buttons in the accent colour: New game above the board, and an overlay's first.
 * @csspart back - The button that goes back to the last game, or from a guest's to the player's own.
 * @csspart undo - The Undo button.
 * @csspart new-game - Each New game button.
 * @csspart try-again - The game over's Try again button.
 *
 * @cssprop --tm-accent - The colour of the main buttons and the focus ring.
 * @cssprop --tm-on-accent - The colour of text on the accent.
 * @cssprop --tm-surface - The background of the scores, the plain buttons and the help.
 * @cssprop --tm-text - The colour of text around the board.
 * @cssprop --tm-board - The board's background.
 * @cssprop --tm-cell - An empty cell's background.
 * @cssprop --tm-gap - The space between tiles, as a length.
 * @cssprop --tm-radius - The corner radius of tiles, which the board and buttons follow.
 * @cssprop [--tm-duration=100ms] - How long a slide takes. All other motion follows it.
 *
 * @cssstate title - The title is shown.
 * @cssstate playing - The game is being played.
 * @cssstate won - The win overlay is shown.
 * @cssstate over - The game-over overlay is shown.
 * @cssstate paused - The game is paused, in any phase.
 */
export class TileMergeGame extends BaseElement {
  static override styles = [themeStyles, gameStyles, boardStyles, layoutStyles, overlayStyles];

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
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
  };

  /**
   * Cells a side, from 3 to 8.
   * @attr size
   */
  size = 4;
  /**
   * The tile that wins: a power of two from 8. The default is 2048, or 256 on 3x3.
   * @attr target
   */
  target?: number;
  /**
   * Any text up to 100 characters. With a seed, New game starts the same game again.
   * @attr seed
   */
  seed?: string;
  /**
   * A position to begin from, such as `2 2 . / . 4 . / . . .`. It overrides `size`.
   * @attr start
   */
  start?: string;
  /**
   * The game is over after so many moves. Each limit has a save and a best score of its own.
   * @attr max-moves
   */
  maxMoves?: number;
  /**
   * Hides the tiles, and stops all play.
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
  readonly #viewport = new ViewportController(this);
  readonly #guard = new EndingGuard(this);
  readonly #layout = new LayoutController(this, () => {
    if (isOn(this.getAttribute('autofocus'))) this.focus(WITHOUT_SCROLLING);
  });
  /** WebKit forgets what this set has, though not what it matches, unless something holds it. */
  readonly #states = this.attachInternals().states;

  /** The value of each setting when it was last applied. */
  readonly #applied = new Map<string, unknown>();
  #keySet: KeySet = 'wasd';
  /** Whether storage may have changed while the element was not listening. */
  #mayHaveMissedSaves = false;
  #connection?: AbortController;

  constructor() {
    super();
    const move = (direction: Direction): boolean => this.move(direction);
    new FocusController(this);
    new Keyboard(this, {
      keySet: () => this.#keySet,
      move,
      isInSight: () => this.#viewport.isBoardInSight,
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
    new Swipe(this, {
      move,
      focus: () => this.focus(WITHOUT_SCROLLING),
      takesOverlay: () => this.phase !== 'playing' && (this.globalKeys || this.#guard.takesSwipes),
    });
  }

  /** The game that is shown. */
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

  /** Returns whether the board changed. It starts the game on the title, and does nothing in `won` and `over`. */
  move(direction: Direction): boolean {
    return this.#act((state) => state.move(direction));
  }

  /** Takes back a move or, until a new game's first move, the New game. Returns whether anything changed. */
  undo(): boolean {
    return this.#act((state) => state.undo());
  }

  /** Starts a new game at once. */
  newGame(): void {
    this.#act((state) => state.newGame());
  }

  /** Ends the game as it stands, for good. Returns false if it was over already. */
  end(): boolean {
    return this.#act((state) => state.end());
  }

  /** Makes a record the player's own game. Takes `parseRecord`'s options, and a `best` score to rise to. */
  restore(record: string, options?: RestoreOptions): RestoreResult {
    return this.#act((state) => {
      const result = parseForRules(record, state.rules, options);
      if (result.ok) state.restore(result.game, checkCount('best', options?.best, 0, this.#warn));
      return result;
    });
  }

  /** Deletes all that is stored under this element's `storage-key`. The game on screen stays. */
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
    const overlay = isCovered ? this.shadowRoot?.querySelector<HTMLElement>('tm-overlay') : null;
    (overlay ?? this.#board)?.focus(options);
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
      ...this.#layout.measurements,
      status: this.#state,
      motion: this.#motion,
      announcement: this.#announcer.text,
      isSaveFailing: this.#saves.isFailing,
      hasStatusSlot: Boolean(this.querySelector(':scope>[slot=status]')),
      takesLetters: this.#keySet !== 'arrows',
      onCommand: (command, focusesBoard) => this.#onCommand(command, focusesBoard),
      onDirection: (direction) => {
        if (this.#viewport.isBoardInSight) this.move(direction);
        else this.#board.scrollIntoView();
      },
      onFocus: () => this.focus(WITHOUT_SCROLLING),
      onSlotChange: () => this.requestUpdate(),
    });
  }

  protected override update(changed: PropertyValues<this>): void {
    super.update(changed);
    LightDomElement.renderAllIn(this.renderRoot);
  }

  get #board(): HTMLElement {
    return this.shadowRoot?.querySelector('tm-board') as HTMLElement;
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

    haveChanged('messages', 'faces');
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
    // Focus goes first: a listener that the command wakes may want it elsewhere.
    if (focusesBoard) this.#board.focus(WITHOUT_SCROLLING);
    this.#act((state) => state[command]());
  }

  #onChange(change: Change): void {
    // A page that sorted these cells to find the top tile would corrupt the game and its save.
    Object.freeze(change.after);
    Object.freeze(change.after.cells);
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
