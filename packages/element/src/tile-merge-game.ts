import type { PropertyValues, TemplateResult } from 'lit';
import {
  parseRecord,
  toRecord,
  type Direction,
  type Game,
  type ParseOptions,
  type ParseResult,
} from '../../core/src/index.js';
import { flag, JSON_OBJECT, NUMBER } from './host/attributes.js';
import { FocusKeeper } from './host/focus-keeper.js';
import { FramePacer } from './host/frame-pacer.js';
import { Measure } from './host/measure.js';
import { PortableElement } from './host/portable-element.js';
import { Keyboard } from './input/keyboard.js';
import { Swipe } from './input/swipe.js';
import { EventQueue } from './state/events.js';
import { PlayState, type Change, type Phase } from './state/play-state.js';
import { createSeatFinder } from './state/seats.js';
import { browserStore, watchStore } from './state/storage.js';
import { Announcer } from './text/announcer.js';
import type { Faces } from './text/faces.js';
import type { Messages } from './text/messages.js';
import { isWorthSaying, narrate, narrateRow } from './text/narration.js';
import { Words } from './text/words.js';
import { boardStyles } from './view/board.styles.js';
import { Drawing } from './view/drawing.js';
import { frame } from './view/frame.js';
import { gameStyles } from './view/game.styles.js';
import { Motion } from './view/motion.js';
import { overlayStyles } from './view/overlay.styles.js';
import { themeStyles } from './view/theme.styles.js';
import type { View } from './view/view.js';
import { createWarn } from './warn.js';

const WITHOUT_SCROLLING = { preventScroll: true };

/**
 * The sliding tile puzzle, whole: title, board, scores, undo, saves and endings.
 *
 * @tag tile-merge-game
 *
 * @attr {boolean} autofocus - Takes focus when first shown, also when defined or inserted late.
 *
 * @fires {TileMergeEventMap['game-change']} game-change - `{ cause, direction?, guest }`. The game changed. `cause` is `move`, `undo`, `new`, `load` (also unload) or `restore` (a save, a new setup, another tab).
 * @fires {TileMergeEventMap['score-change']} score-change - `{ score, delta, best, guest }`. The score changed, for any cause.
 * @fires {TileMergeEventMap['phase-change']} phase-change - `{ phase, guest }`. The phase changed.
 * @fires {TileMergeEventMap['game-won']} game-won - `{ score, record, guest }`. A move made the target tile on a board that had none. It can fire again after an undo.
 * @fires {TileMergeEventMap['game-over']} game-over - `{ score, record, guest }`. A move left no further move. If it also won, both fire and the phase is `over`.
 *
 * @slot intro - Replaces the title's instructions.
 * @slot actions - Stands beside New game.
 * @slot result - Is added to the win and game-over overlays.
 *
 * @csspart header - The row of scores and buttons above the board.
 * @csspart score - The score.
 * @csspart best - The best score.
 * @csspart board - The board.
 * @csspart cell - Each place for a tile.
 * @csspart tile - Each tile.
 * @csspart tile-<value> - Each tile of one value, such as `tile-8`.
 * @csspart overlay - The title, win or game-over overlay.
 * @csspart controls - The group of four direction buttons.
 * @csspart help - The controls hint.
 * @csspart button - Every button.
 * @csspart primary - The buttons in the accent colour: New game above the board, and an overlay's first.
 * @csspart back - The button that goes back to the last game, or from a guest's to the player's own.
 * @csspart undo - The Undo button.
 * @csspart new-game - Each New game button.
 *
 * @cssprop --tm-accent - The colour of the main buttons and the focus ring.
 * @cssprop --tm-on-accent - The colour of text on the accent.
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
 */
export class TileMergeGame extends PortableElement {
  static override styles = [themeStyles, gameStyles, boardStyles, overlayStyles];

  static override properties = {
    size: NUMBER,
    target: NUMBER,
    seed: { reflect: true },
    start: { reflect: true },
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
   * Any text up to 100 characters. With a seed, New game deals the same game again.
   * @attr seed
   */
  seed?: string;
  /**
   * A position to begin from, such as `2 2 . / . 4 . / . . .`. It overrides `size`.
   * @attr start
   */
  start?: string;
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
  readonly #findSeat = createSeatFinder(browserStore, this.#warn);
  readonly #events = new EventQueue(this);
  readonly #customStates = this.attachInternals().states;
  readonly #pacer = new FramePacer(this);
  readonly #motion = new Motion(this);
  readonly #announcer = new Announcer(this);
  readonly #words = new Words(this, this.#warn);
  readonly #measure = new Measure(this, () => {
    if (this.autofocus) this.focus(WITHOUT_SCROLLING);
  });
  #playState?: PlayState;
  #connection?: AbortController;

  constructor() {
    super();
    const move = (direction: Direction): boolean => this.move(direction);
    new FocusKeeper(this);
    new Keyboard(this, {
      move,
      start: () => this.phase === 'title' && (this.play(), true),
      undo: () => this.undo() || !this.noUndo,
      wouldRestore: () => this.#state.hasAbandoned,
      readRow: (row) => {
        const { game } = this;
        if (row > game.setup.size) return false;
        this.#announcer.answer((wording) => narrateRow(game, row, wording));
        return true;
      },
    });
    new Swipe(this, () => this.#board, {
      move,
      begin: () => {
        this.focus(WITHOUT_SCROLLING);
        return this.phase === 'playing';
      },
    });
  }

  /** The game that is shown. */
  get game(): Game {
    return this.#state.game;
  }

  /** The score of the game that is shown. */
  get score(): number {
    return this.game.score;
  }

  /** The player's best score with this setup. */
  get best(): number {
    return this.#state.best;
  }

  /** The game that is shown, as one URL-safe word. */
  get record(): string {
    return toRecord(this.game);
  }

  /** `title`, `playing`, `won` or `over`. */
  get phase(): Phase {
    return this.#state.phase;
  }

  /** Whether the game shown came from `load()`. */
  get guest(): boolean {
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
    return this.#act((state) => state.undo(!this.noUndo));
  }

  /** Deals a new game at once. */
  newGame(): void {
    this.#act((state) => state.newGame());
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

  /** Focuses the board, or the overlay that lies over it. */
  override focus(options?: FocusOptions): void {
    const isCovered = this.phase !== 'playing';
    const overlay = isCovered ? this.shadowRoot?.querySelector<HTMLElement>('tm-overlay') : null;
    (overlay ?? this.#board)?.focus(options);
  }

  override blur(): void {
    // Firefox does not pass a host's blur() on to what has focus inside it.
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const sync = (): void => this.#act((state) => state.sync());
    this.#connection = new AbortController();
    watchStore(sync, this.#connection.signal);
    // By then a framework has set its attributes, and the page its listeners.
    queueMicrotask(sync);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.hasUpdated && this.isUpdatePending) {
      // A new setup is announced now, not when it is drawn.
      this.#act(() => undefined);
      await this.#pacer.nextFrame();
      this.#act(() => undefined);
    }
    this.performUpdate();
  }

  protected override willUpdate(): void {
    this.#applySetup();
  }

  protected override render(): TemplateResult {
    const { wording } = this.#words;
    const view: View = {
      state: this.#applySetup(),
      wording,
      controls: this,
      noUndo: this.noUndo,
      focusBoard: () => this.#board.focus(WITHOUT_SCROLLING),
      focusScene: () => this.focus(WITHOUT_SCROLLING),
    };
    return frame(view, this.#motion, this.#measure.width, this.#announcer.textIn(wording));
  }

  protected override update(changed: PropertyValues<this>): void {
    super.update(changed);
    Drawing.flush(this.renderRoot);
  }

  get #board(): HTMLElement {
    return this.shadowRoot?.querySelector('tm-board') as HTMLElement;
  }

  /** The play state, with every setting applied that has changed since it was last used. */
  get #state(): PlayState {
    // Lit applies the properties that were set before the upgrade only in its first update.
    if (!this.hasUpdated && this.isConnected) this.performUpdate();
    return this.#applySetup();
  }

  #applySetup(): PlayState {
    const seat = this.#findSeat(this);
    const state: PlayState = (this.#playState ??= new PlayState(seat, (change) =>
      this.#onChange(change, state),
    ));
    state.open(seat);
    return state;
  }

  #act<Result>(action: (state: PlayState) => Result): Result {
    const result = action(this.#state);
    this.#events.deliver();
    return result;
  }

  #onChange(change: Change, state: PlayState): void {
    const { guest, phase } = state;
    // A page that sorted these cells to find the top tile would corrupt the game and its save.
    Object.freeze(Object.freeze(change.after).cells);
    this.#events.add(change, state);
    this.#motion.add(change);
    if (this.isConnected && isWorthSaying(change)) {
      // Leaving the title is no move, so it must not make the first one count as fast play.
      const way = change.starts ? 'answer' : 'announce';
      this.#announcer[way]((wording) => narrate(change, guest, wording));
    }
    // Simulated DOMs, in which embedders run their own tests, have no custom states.
    if (this.#customStates?.has(phase) === false) {
      this.#customStates.clear();
      this.#customStates.add(phase);
    }
    this.requestUpdate();
  }
}
