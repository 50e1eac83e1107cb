import { html, type PropertyValues, type TemplateResult } from 'lit';
import { deleteSaves } from '../../history/saved-games.js';
import { areAlike } from '../../history/merge.js';
import { addDays, DEFAULT_SERIES, formatDate, seedOf, today } from '../../shared/dates.js';
import { dailyKeyOf } from '../../shared/identity.js';
import type { InDaily } from '../../shared/in-daily.js';
import type { PlayedGame } from '../../history/index.js';
import { JSON_OBJECT } from '../../shared/attributes.js';
import { BaseElement } from '../../shared/base-element.js';
import type { OwnGameEvent } from '../../shared/own-game.js';
import { PressGuard } from '../../shared/press-guard.js';
import type { Faces } from '../../shared/text/faces.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import type { TileMergeGame } from '../game/index.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import { bar } from './bar.js';
import { calendarStyles } from './calendar.styles.js';
import { dailyStyles } from './daily.styles.js';
import { DayChoice } from './day-choice.js';
import { DayGame, type Owner } from './day-game.js';
import { bestScore, currentStreak, longestStreak, type Days } from './days.js';
import { Dialog } from './dialog.js';
import { addressToShare, linkedDate } from './links.js';
import { DAILY_ENGLISH, type DailyMessages } from './messages.js';
import { result, resultText } from './result.js';
import { resultStyles } from './result.styles.js';
import { shareText, type ShareOutcome, copyText } from '../../shared/share.js';
import { TodayController } from './today-controller.js';
import { localesOf, type DailyView } from './view.js';

const WITHOUT_SCROLLING = { preventScroll: true };
/** The series and the date together must fit in a seed of 100 characters. */
const MAX_SERIES_LENGTH = 89;
const NO_DAYS: Days = new Map();

interface Details {
  'daily-result': { date: string; score: number; record: string; streak: number };
  'daily-change': { date: string; attemptOver: boolean };
  'date-change': { date?: string };
  'daily-dialog': { open: boolean };
}

export type DailyEventMap = { [Type in keyof Details]: CustomEvent<Readonly<Details[Type]>> };

/**
 * Turns the `<tile-merge-game>` inside it into a daily game, with a streak, a calendar and a result
 * to share. Everyone gets the same game on the same date, and each player's first attempt counts.
 * It overrides the game's `seed`, `no-undo` and `storage-key` without changing those attributes.
 *
 * @tag tm-daily
 *
 * @fires daily-result - The player finished the day's attempt. It fires once for each day, and not for practice games.
 * @fires daily-change - Something that a page may show about the day changed: `shownDate`, the day's finished attempt, or `previousAttempt`.
 * @fires date-change - The element changed its own `date` property, for example because the player picked a day in the calendar. `date` is `undefined` for today.
 * @fires daily-dialog - The dialog opened or closed. It holds the calendar, or the result as text if the browser refused to copy it.
 *
 * @slot - The `<tile-merge-game>`.
 * @slot result - Your own content on the day's result, after its buttons.
 *
 * @csspart bar - The row above the game.
 * @csspart date - The date in the bar.
 * @csspart status - The line under the date. It shows the rules, the Practice badge or the countdown to the next game.
 * @csspart streak - The button that shows the streak and opens the calendar.
 * @csspart notice - The message that says that a date cannot be played, or that the streak is not being saved.
 * @csspart result - The day's result, which covers the game.
 * @csspart heading - The heading of the result, and that of the dialog.
 * @csspart board - The board on the result. To style the board that is played on, use the game's own parts.
 * @csspart cell
 * @csspart tile
 * @csspart tile-<value>
 * @csspart picture
 * @csspart share - The Share button.
 * @csspart practice - The Practice button.
 * @csspart dialog - The dialog that holds the calendar.
 * @csspart day - Each day of the calendar.
 * @csspart on-time - A finished day that counts towards a streak.
 * @csspart late - A finished day that was begun after its date, and so does not count towards a streak.
 * @csspart unfinished - A day whose attempt can be resumed.
 * @csspart button - Every button except the days of the calendar.
 * @csspart primary - The button in the accent colour.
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
export class TileMergeDaily extends BaseElement {
  static override styles = [themeStyles, dailyStyles, resultStyles, calendarStyles];

  static override properties = {
    // Not reflected: a library that morphs the DOM would remove the attribute, and so undo the
    // player's choice of day.
    date: {},
    series: { reflect: true },
    storageKey: { attribute: 'storage-key', reflect: true },
    shareUrl: { attribute: 'share-url', reflect: true },
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
  };

  /**
   * The day to open, such as `2027-03-05`. When the player picks another day, the property changes
   * but the attribute does not. Default: The day in a shared link, or else today.
   */
  date?: string;
  /**
   * A name of up to 89 characters that gives your site its own games and streak. Each day's seed is
   * `SERIES-YYYY-MM-DD`. Default: The series named `daily`.
   */
  series?: string;
  /**
   * The name of the history in which the attempts are stored, as you would pass it to
   * `openHistory()`. Give each signed-in user their own.
   */
  storageKey?: string;
  /**
   * The address to link to in the shared result. It must begin with `https://`, `http://` or `/`.
   * Default: The page's canonical link, or else its address without the query.
   */
  shareUrl?: string;
  /**
   * Your own texts, by message key. A key that you leave out is looked up in the game's `messages`.
   * The attribute takes JSON.
   */
  messages?: Partial<DailyMessages>;
  /**
   * Words or images for the tiles in the result and the statistics. The attribute takes JSON.
   * Default: The game's `faces`.
   */
  faces?: Faces;

  readonly #warn = createWarn('tm-daily');
  readonly #texts = new TextsController(
    this,
    DAILY_ENGLISH,
    this.#warn,
    () => this.#game?.messages,
  );
  readonly #today = new TodayController(this, (dayBefore) => this.#onNewDay(dayBefore));
  readonly #dialog = new Dialog(this, (isOpen) => {
    if (this.#day) this.#day.isCovered = isOpen;
    this.#fire('daily-dialog', { open: isOpen });
  });
  readonly #choice = new DayChoice(this.#warn);
  readonly #guard = new PressGuard(this);
  #connection?: AbortController;
  #day?: DayGame;
  /** The state at the last `daily-change`, so that the event fires only when it differs. */
  #reported = '';
  #shareOutcome?: ShareOutcome;

  /** The day that is shown, such as `2027-03-05`. Default: Today. */
  get shownDate(): string {
    return this.#choice.date;
  }

  /**
   * The player's attempt at the day that is shown, or `undefined` before its first move. It stays
   * the same while the player practises afterwards.
   */
  get attempt(): PlayedGame | undefined {
    return this.#day?.attempt;
  }

  /** The player's attempt at the day before `shownDate`, if there is one. */
  get previousAttempt(): PlayedGame | undefined {
    return this.#days.get(addDays(this.shownDate, -1));
  }

  /**
   * Whether the day's attempt is over, so that a hint or a review would give nothing away. It is
   * `false` until the stored attempts have been read.
   * @default false
   */
  get attemptOver(): boolean {
    return Boolean(this.attempt?.over);
  }

  /**
   * How many days in a row the player has played on the day itself. A streak that reached yesterday
   * still counts until today ends.
   * @default 0
   */
  get streak(): number {
    return currentStreak(this.#days);
  }

  /**
   * The longest streak that the player has had.
   * @default 0
   */
  get longestStreak(): number {
    return longestStreak(this.#days);
  }

  /**
   * The text that Share sends. Once the attempt has begun, it has the score and the board in emoji.
   * Default: An invitation to play.
   */
  get resultText(): string {
    const page = addressToShare(this.shareUrl, this.#warn);
    return resultText(this.#view, page, getComputedStyle(this).direction === 'rtl');
  }

  /**
   * Shares `resultText`: it opens the share sheet on a touch device, and copies the text elsewhere.
   * If the browser refuses, a dialog shows the text to copy by hand. Call it from a click handler.
   */
  async share(): Promise<void> {
    // Desktop users expect the text to be copied, even if their browser has a share sheet.
    const send = matchMedia('(pointer: coarse)').matches ? shareText : copyText;
    this.#shareOutcome = await send(this.resultText);
    if (this.#shareOutcome === 'refused') await this.#dialog.show({ text: this.resultText });
    this.requestUpdate();
  }

  /** Opens the dialog with the statistics and the calendar. */
  showCalendar(): void {
    void this.#dialog.show({ cursor: this.shownDate });
  }

  /** Closes the dialog, for example when the player presses the browser's Back button. */
  closeDialog(): void {
    this.#dialog.close();
  }

  /** Focuses the game, or the result that covers it. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    (this.#result ?? this.#game)?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const attach = (): void => {
      if (this.hasUpdated) this.#attach();
    };
    const observer = new MutationObserver(attach);
    observer.observe(this, { childList: true, subtree: true });
    signal.addEventListener('abort', () => observer.disconnect());
    this.addEventListener('game-settings-change', attach, { signal });
    this.addEventListener('own-game', (event) => this.#beforeHistoryHears(event as OwnGameEvent), {
      signal,
      capture: true,
    });
    addEventListener('hashchange', () => this.#followLink(), { signal });
    this.requestUpdate('date', null);
    // This script may load before the game's.
    void customElements.whenDefined('tile-merge-game').then(attach);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#day?.stop();
    this.#day = undefined;
    this.#dialog.close();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (
      this.isConnected &&
      (changed.has('date') || changed.has('series') || changed.has('storageKey'))
    )
      this.#openWantedDay();
    // The game's title screen shows texts from this element, which change with the language.
    if (this.#day) this.#deal(this.#day.element, this.#day.owner);
  }

  protected override update(changed: PropertyValues<this>): void {
    // Showing the result makes the game inert, so focus must move from the game to the result.
    const wasCovered = Boolean(this.#result);
    const { activeElement = null } = this.getRootNode() as Partial<DocumentOrShadowRoot>;
    const hadFocus = this.#game?.contains(activeElement);
    super.update(changed);
    if (hadFocus && !wasCovered) this.#result?.focus(WITHOUT_SCROLLING);
  }

  protected override render(): TemplateResult | undefined {
    // A server does not know the player's day.
    if (!this.#connection) return undefined;
    const day = this.#day;
    const view = this.#view;
    const { localizer, attempt } = view;
    const showsResult = Boolean(attempt && day?.showsResult);
    const notice = this.#choice.problem ?? (day?.isFailing ? 'dailyNotSaved' : undefined);
    const thenFocus = (action: () => void) => (): void => {
      action();
      this.focus(WITHOUT_SCROLLING);
    };

    const hold = { handleEvent: (event: UIEvent) => this.#holdResult(event), capture: true };

    const resultView = {
      ...view,
      messages: this.#game?.messages,
      outcome: this.#shareOutcome,
      share: () => void this.share(),
      practise: thenFocus(() => day?.practise()),
    };

    return html`<div class="themed daily">
      ${bar({
        ...view,
        isReady: Boolean(day?.isReady),
        isPractice: Boolean(day?.isPractice),
        showResult: thenFocus(() => day?.showResult()),
        showCalendar: () => this.showCalendar(),
      })}
      ${notice ? html`<p part="notice" role="alert">${localizer.html(notice)}</p>` : ''}
      <div
        class="stage ${showsResult ? 'covered' : ''} ${this.#guard.hasJustEnded ? 'ending' : ''}"
      >
        <slot ?inert=${showsResult}></slot>
        <div class="cover" @keydown=${hold} @touchmove=${hold} @click=${hold}>
          ${attempt && showsResult ? result(resultView, attempt) : ''}
        </div>
      </div>
      ${this.#dialog.render(view)}
      <div class="spoken" role="status">
        ${this.#shareOutcome === 'copied' ? localizer.html('dailyCopied') : ''}
      </div>
    </div>`;
  }

  get #result(): HTMLElement | null | undefined {
    return this.shadowRoot?.querySelector<HTMLElement>('[part=result]');
  }

  get #game(): TileMergeGame | undefined {
    return this.querySelector('tile-merge-game') ?? undefined;
  }

  get #days(): Days {
    return this.#day?.days ?? NO_DAYS;
  }

  get #series(): string {
    const series = `${this.series ?? ''}`.trim() || DEFAULT_SERIES;
    if ([...series].length <= MAX_SERIES_LENGTH) return series;
    this.#warn(`series must have at most ${MAX_SERIES_LENGTH} characters`);
    return DEFAULT_SERIES;
  }

  get #owner(): Owner {
    return { reader: `${this.storageKey ?? ''}`, series: this.#series };
  }

  get #view(): DailyView {
    return {
      localizer: this.#texts.localizer,
      locales: localesOf(this),
      date: this.shownDate,
      days: this.#days,
      attempt: this.attempt,
      streak: this.streak,
      target: this.#day?.element.access.own.setup.target,
      faces: this.faces ?? this.#game?.faces,
      openDay: (date) => {
        this.#dialog.close();
        this.#pickDay(date);
        this.focus(WITHOUT_SCROLLING);
      },
    };
  }

  #fire<Type extends keyof Details>(type: Type, detail: Details[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Connects to the game inside. It starts afresh if that element or its storage has changed. */
  #attach(): void {
    if (!this.isConnected) return;
    const game = this.#game;
    const owner = this.#owner;
    this.requestUpdate();
    if (this.#day?.fits(game ?? null, owner)) return;
    this.#day?.stop();
    this.#day = undefined;
    if (!game) {
      if (document.readyState !== 'loading') this.#warn('must have a <tile-merge-game> inside it');
      return;
    }
    this.#deal(game, owner);
    if (!game.matches(':defined')) return;
    this.#day = new DayGame(game, owner, {
      onChange: () => this.#onChange(),
      onReady: () => this.#openWantedDay(),
      onResult: (attempt) => this.#onResult(attempt),
    });
  }

  #openWantedDay(): void {
    this.#choice.update(this.date, this.#days);
    this.#shareOutcome = undefined;
    this.#attach();
    const day = this.#day;
    if (day) this.#deal(day.element, day.owner);
    day?.settle(this.shownDate);
    this.#onChange();
  }

  /**
   * Gives the game the day's seed and texts. A game that is not defined yet reads them on upgrade.
   */
  #deal(game: TileMergeGame, { reader, series }: Owner): void {
    if (!reader && game.getAttribute('storage-key'))
      this.#warn("ignores its game's storage-key. To keep readers apart, set it on <tm-daily>");
    const date = this.shownDate;
    const { localizer } = this.#texts;
    const inDaily: InDaily = {
      seed: seedOf(series, date),
      storageKey: dailyKeyOf(series, reader),
      hasResult: Boolean(this.#days.get(date)?.over),
      best: bestScore(this.#days, date),
      label: `${localizer.text('dailyTitle')} · ${formatDate(date, localesOf(this))}`,
      pitch: localizer.text('dailyPitch'),
    };
    if (!areAlike(game.inDaily, inDaily)) game.inDaily = inDaily;
  }

  #pickDay(date: string): void {
    const wasSet = Boolean(this.date ?? this.#choice.linked);
    this.#choice.notePick();
    this.date = date === today() ? undefined : date;
    if (this.#day?.element.guest) this.#day.element.unload();
    this.#openWantedDay();
    if (wasSet || this.date) this.#fire('date-change', { date: this.date });
  }

  #followLink(): void {
    const date = linkedDate();
    // A link to another part of the page must not take an attempt off the board.
    if (date === this.#choice.linked || (!date && this.attempt?.over === false)) return;
    // A link overrides a day that the player picked, but not a `date` that the page set.
    if (date && this.#choice.hasPlayerPicked) this.date = undefined;
    this.#openWantedDay();
  }

  /**
   * If the first move comes after midnight, opens the new day and discards that move, so that the
   * history does not record an attempt at the old day.
   */
  #beforeHistoryHears(event: OwnGameEvent): void {
    const { cause, game, saveName } = event.detail;
    if (cause !== 'played' || game.moves !== 1) return;
    const date = this.shownDate;
    this.#today.check();
    if (this.shownDate === date) return;
    event.stopPropagation();
    deleteSaves((name) => name === saveName);
  }

  /**
   * At midnight, opens the new day unless the player has begun the old one. That is known only once
   * the history has been read.
   */
  #onNewDay(dayBefore: string): void {
    const day = this.#day;
    const isUntouched = day?.isReady && !day.attempt && !day.element.guest;
    if (isUntouched && !this.date && this.shownDate === dayBefore) this.#pickDay(today());
  }

  #onChange(): void {
    const { shownDate: date, attemptOver } = this;
    if (this.#day) this.#deal(this.#day.element, this.#day.owner);
    this.requestUpdate();
    const state = `${date} ${attemptOver && this.attempt?.score} ${this.previousAttempt?.record}`;
    if (this.#reported === state) return;
    this.#reported = state;
    this.#fire('daily-change', { date, attemptOver });
  }

  /**
   * Ignores keys, swipes and taps that were meant for the game that has just ended, so that they do
   * not scroll the page or press the result's buttons.
   */
  #holdResult(event: UIEvent & Partial<KeyboardEvent>): void {
    const { type, key, detail } = event;
    // A click from the keyboard or from a script has a `detail` of 0.
    const couldPlay = key ? /^(Arrow| )/.test(key) : type !== 'click' || detail > 0;
    if (!couldPlay || !(event.repeat || this.#guard.continuesPlay())) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #onResult({ score, record = '' }: PlayedGame): void {
    this.#guard.noteEnding();
    this.#fire('daily-result', { date: this.shownDate, score, record, streak: this.streak });
  }
}
