import type { TileMergeGame } from '../../packages/element/src/index.js';
import { addDays, DAILY_SIZE, dateAt, isDate, seedOf, today } from '../data/dates.js';
import { isPractice, readDay } from '../data/days.js';
import { SIZES } from '../data/played-games.js';
import { byId } from '../page/by-id.js';
import { read, write } from '../page/storage.js';
import { returnToGame } from './dialogs.js';
import { bindButtons } from './pickers.js';
import { Setting } from './setting.js';

const CLASSIC = 'classic';
const SAME_SITTING_MS = 3_600_000;

/** The daily game that a visit opens on, if the last visit ended on one. */
function dateToResume(): string | undefined {
  const date = read('mode') ?? '';
  if (!isDate(date)) return undefined;
  const day = readDay(date);
  const mayGoOn = day !== undefined && !day.attempt?.over;
  if (mayGoOn && date === addDays(today(), -1)) return date;

  const lastActive = Math.max(Number(read('mode-chosen')) || 0, day?.attempt?.played ?? 0);
  const isSameSitting = Math.abs(Date.now() - lastActive) < SAME_SITTING_MS;
  if (!isSameSitting) return today();
  const wasMissed = !day && dateAt(lastActive) === date;
  return wasMissed ? today() : date;
}

/** Which game is the player's: the classic game of a size, or a day's. Fires `change`. */
export class Modes extends EventTarget {
  readonly game: TileMergeGame;
  readonly #size = new Setting('size', SIZES.map(String), '4');
  #date = dateToResume();

  constructor(game: TileMergeGame) {
    super();
    this.game = game;
    const sizes = byId('sizes', HTMLElement);
    bindButtons(sizes, this.#size);
    // Only the classic game has sizes, so choosing one goes there.
    for (const button of [byId(CLASSIC, HTMLElement), ...sizes.querySelectorAll('button')]) {
      button.addEventListener('click', () => this.openClassic());
    }
    byId('daily', HTMLElement).addEventListener('click', () => this.openDaily(today()));
    game.addEventListener('game-change', ({ detail }) => {
      if (detail.cause !== 'move') this.#showWhoseGame();
    });
    this.#size.subscribe(() => this.#apply());
  }

  /** The date of the daily game, when that is the mode. */
  get date(): string | undefined {
    return this.#date;
  }

  openClassic(size?: number): void {
    if (size) this.#size.choose(`${size}`);
    this.#choose(undefined);
    returnToGame(this.game);
  }

  openDaily(date: string): void {
    this.#choose(date);
    returnToGame(this.game);
  }

  /** Deals today's game in place of the one for `date`, if that is on the board and untouched. */
  replaceMissedDay(date: string): void {
    if (this.#date === date && !this.game.guest && !readDay(date)) this.#choose(today());
  }

  /** Puts the day's first attempt back on the board, in place of a practice game. */
  resumeAttempt(): void {
    const record = this.#date && readDay(this.#date)?.attempt?.record;
    if (record && isPractice(this.game.game)) this.game.restore(record);
  }

  #choose(date: string | undefined): void {
    this.#date = date;
    write('mode', date ?? CLASSIC);
    write('mode-chosen', `${Date.now()}`);
    this.#apply();
  }

  #apply(): void {
    const { game, date } = this;
    game.size = date ? DAILY_SIZE : Number(this.#size.value);
    game.seed = date && seedOf(date);
    game.unload();
    // An attempt that came by import has no save here yet.
    if (game.game.moves === 0) this.resumeAttempt();
    this.#showWhoseGame();
    this.dispatchEvent(new Event('change'));
  }

  /** A guest game belongs to neither mode, so the page must not name one beside it. */
  #showWhoseGame(): void {
    const isOwn = !this.game.guest;
    const isDaily = isOwn && this.#date !== undefined;
    this.game.noUndo = isDaily;
    document.body.classList.toggle('daily', isDaily);
    byId(CLASSIC, HTMLElement).setAttribute('aria-pressed', `${isOwn && !isDaily}`);
    byId('daily', HTMLElement).setAttribute('aria-pressed', `${isDaily}`);
  }
}
