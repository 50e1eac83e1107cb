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
/** With its date, a series must fit in a seed. */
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
 * Makes the `<tile-merge-game>` inside it a daily game, with a streak, a calendar and a result to
 * share. It overrules the game's `seed`, `no-undo` and `storage-key`, and writes no attribute on it.
 *
 * @tag tm-daily
 *
 * @fires {DailyEventMap['daily-result']} daily-result - `{ date, score, record, streak }`. The attempt that counts has ended. It fires once for a day.
 * @fires {DailyEventMap['daily-change']} daily-change - `{ date, attemptOver }`. The day on show changed, or its finished attempt, or `previousAttempt`.
 * @fires {DailyEventMap['date-change']} date-change - `{ date }`. The element changed its own `date`, as when the player picks a day. For today there is none.
 * @fires {DailyEventMap['daily-dialog']} daily-dialog - `{ open }`. The dialog that holds the calendar opened or closed.
 *
 * @slot - The game.
 * @slot result - Stands after the buttons of the day's result.
 *
 * @csspart bar - The row above the game.
 * @csspart date - The day on show.
 * @csspart status - The line under the date: the rules, Practice or the countdown.
 * @csspart streak - The button that shows the streak and opens the calendar.
 * @csspart notice - The line that says that a date is bad, or that the streak is not being saved.
 * @csspart result - The day's result, which covers the game.
 * @csspart heading - The heading of the result and of the dialog.
 * @csspart share - The Share button.
 * @csspart practice - The Practice button.
 * @csspart dialog - The dialog that holds the calendar.
 * @csspart day - Each day of the calendar.
 * @csspart on-time - A finished day that is in a streak.
 * @csspart late - A finished day that was begun after its date.
 * @csspart unfinished - A day whose attempt can be resumed.
 * @csspart button - Every button but the days.
 * @csspart primary - The button in the accent colour.
 */
export class TileMergeDaily extends BaseElement {
  static override styles = [themeStyles, dailyStyles, resultStyles, calendarStyles];

  static override properties = {
    // The player's pick is not written to the markup, where a morph would take it away again.
    date: {},
    series: { reflect: true },
    storageKey: { attribute: 'storage-key', reflect: true },
    shareUrl: { attribute: 'share-url', reflect: true },
    messages: JSON_OBJECT,
    faces: JSON_OBJECT,
  };

  /**
   * The day to open, as `2027-03-05`. Without it, the day in a shared link, or else today. A day that the player picks changes only the property.
   * @attr date
   */
  date?: string;
  /**
   * Gives a site its own deals and streak: the seed is `SERIES-YYYY-MM-DD`. The default is `daily`.
   * @attr series
   */
  series?: string;
  /**
   * The name of the history that holds its days, as for `openHistory()`. Give each reader their own.
   * @attr storage-key
   */
  storageKey?: string;
  /**
   * The address in the shared text, from `https://` or `/`. Default: the page's canonical link, or else its address without the query.
   * @attr share-url
   */
  shareUrl?: string;
  /**
   * Replaces any of the texts. Without it they come from the game's `messages`. The attribute takes JSON.
   * @attr messages
   */
  messages?: Partial<DailyMessages>;
  /**
   * The tiles of the result and the statistics. Without it they are the game's. The attribute takes JSON.
   * @attr faces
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
  /** What `daily-change` last said. */
  #reported = '';
  #shareOutcome?: ShareOutcome;

  /** The day on show. */
  get shownDate(): string {
    return this.#choice.date;
  }

  /** The day's attempt that counts, once it is begun. The game on the board may be practice. */
  get attempt(): PlayedGame | undefined {
    return this.#day?.attempt;
  }

  /** The attempt of the day before the one on show. */
  get previousAttempt(): PlayedGame | undefined {
    return this.#days.get(addDays(this.shownDate, -1));
  }

  /** Whether the day's attempt is known to be over, so that a hint can give nothing away. */
  get attemptOver(): boolean {
    return Boolean(this.attempt?.over);
  }

  /** The days in a row, up to today or yesterday. */
  get streak(): number {
    return currentStreak(this.#days);
  }

  /** The most days that were ever played in a row. */
  get longestStreak(): number {
    return longestStreak(this.#days);
  }

  /** What Share sends: the attempt's result, or an invitation before there is one. */
  get resultText(): string {
    const page = addressToShare(this.shareUrl, this.#warn);
    return resultText(this.#view, page, getComputedStyle(this).direction === 'rtl');
  }

  /** Opens a phone's share sheet with the result, or else copies it. Call it from a click. */
  async share(): Promise<void> {
    // A desktop's user expects a copy, even where there is a share sheet.
    const send = matchMedia('(pointer: coarse)').matches ? shareText : copyText;
    this.#shareOutcome = await send(this.resultText);
    if (this.#shareOutcome === 'refused') await this.#dialog.show({ text: this.resultText });
    this.requestUpdate();
  }

  /** Opens the dialog with the statistics and the calendar. */
  showCalendar(): void {
    void this.#dialog.show({ cursor: this.shownDate });
  }

  /** Closes the calendar, as when the player goes Back. */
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
    // This script may have come before the game's.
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
    // The title's texts follow the language.
    if (this.#day) this.#deal(this.#day.element, this.#day.owner);
  }

  protected override update(changed: PropertyValues<this>): void {
    // A result makes the game inert, which drops the focus that it has.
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

  /** Takes up the game inside, and again whenever that or its storage is another. */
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

  /** Tells the game its day. One that is not defined yet takes that up when it is. */
  #deal(game: TileMergeGame, { reader, series }: Owner): void {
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
    // A day that the player picked gives way to a link. One that the page set does not.
    if (date && this.#choice.hasPlayerPicked) this.date = undefined;
    this.#openWantedDay();
  }

  /** A first move after midnight brings the new day, and begins no attempt at the old one. */
  #beforeHistoryHears(event: OwnGameEvent): void {
    const { cause, game, saveName } = event.detail;
    if (cause !== 'played' || game.moves !== 1) return;
    const date = this.shownDate;
    this.#today.check();
    if (this.shownDate === date) return;
    event.stopPropagation();
    deleteSaves((name) => name === saveName);
  }

  /** Only an untouched board is replaced. Until the history is read, it is not known to be one. */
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

  /** A key, a swipe or a tap that was meant for the game must not scroll the result, or press on it. */
  #holdResult(event: UIEvent & Partial<KeyboardEvent>): void {
    const { type, key, detail } = event;
    // A click that a key or a script makes has no count.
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
