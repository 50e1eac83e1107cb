import { addDays, today } from '../../shared/dates.js';
import { FIRST_DATE, problemWith, type Days } from './days.js';
import { linkedDate } from './links.js';

/** Decides which day is on show: the element's `date`, else a link's, else the usual one. */
export class DayChoice {
  date = today();
  /** Why the day that was asked for is not the one on show. */
  problem?: ReturnType<typeof problemWith>;
  /** The date in the page's address when it was last read. */
  linked?: string;

  readonly #warn: (message: string) => void;
  #hasLeftLink = false;
  /** The day on which the player last picked one. */
  #pickedOn?: string;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  get hasPlayerPicked(): boolean {
    return Boolean(this.#pickedOn);
  }

  update(attribute: string | undefined, days: Days): void {
    if (linkedDate() !== this.linked) this.#hasLeftLink = false;
    this.linked = linkedDate();
    const wanted = `${attribute ?? ''}`.trim() || (this.#hasLeftLink ? undefined : this.linked);
    this.problem = wanted === undefined ? undefined : problemWith(wanted);
    if (this.problem && attribute) {
      this.#warn(
        `date must be a day from ${FIRST_DATE} that has begun, as YYYY-MM-DD, not "${wanted}"`,
      );
    }
    this.date = this.problem ? today() : (wanted ?? this.#usualDate(days));
  }

  /** Notes that the player picked a day, which overrides the date in the page's address. */
  notePick(): void {
    this.#pickedOn = today();
    this.linked = linkedDate();
    this.#hasLeftLink = true;
  }

  /** Today, unless the player has left yesterday's attempt unfinished and not begun today's. */
  #usualDate(days: Days): string {
    const yesterday = addDays(today(), -1);
    const resumes =
      this.#pickedOn !== today() && !days.has(today()) && days.get(yesterday)?.over === false;
    return resumes ? yesterday : today();
  }
}
