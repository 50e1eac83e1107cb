import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { today } from '../../shared/dates.js';

const MINUTE_MS = 60_000;

/** Redraws its host as each minute begins, and tells it when the date has changed. */
export class TodayController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #onNewDay: (dayBefore: string) => void;
  #today = today();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost, onNewDay: (dayBefore: string) => void) {
    this.#host = host;
    this.#onNewDay = onNewDay;
    host.addController(this);
  }

  /**
   * Call it before anything that depends on the date: timers miss sleep and changes of time zone.
   */
  check(): void {
    const dayBefore = this.#today;
    this.#today = today();
    if (this.#today !== dayBefore) this.#onNewDay(dayBefore);
  }

  hostConnected(): void {
    addEventListener('focus', this.#tick);
    document.addEventListener('visibilitychange', this.#tick);
    this.#tick();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    removeEventListener('focus', this.#tick);
    document.removeEventListener('visibilitychange', this.#tick);
  }

  readonly #tick = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#tick, MINUTE_MS - (Date.now() % MINUTE_MS));
    this.check();
    this.#host.requestUpdate();
  };
}
