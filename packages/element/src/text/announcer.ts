import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Wording } from './wording.js';

type Announcement = (wording: Wording) => string;

/** Moves closer together than this are fast play, and only the last of them is announced. */
const QUIET_MS = 350;
const NO_BREAK_SPACE = '\u00a0';

/** Keeps the text of the status that screen readers speak. */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #due?: Announcement;
  #text = '';
  #lastAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** Announces at once, for something that the player has asked to hear. */
  answer(announcement: Announcement): void {
    clearTimeout(this.#timer);
    this.#due = announcement;
    this.#host.requestUpdate();
  }

  /** Announces at once after a pause, or else when fast play stops. */
  announce(announcement: Announcement): void {
    const now = performance.now();
    clearTimeout(this.#timer);
    if (now - this.#lastAt > QUIET_MS) this.answer(announcement);
    else this.#timer = setTimeout(() => this.answer(announcement), QUIET_MS);
    this.#lastAt = now;
  }

  textIn(wording: Wording): string {
    if (this.#due) {
      const text = this.#due(wording);
      // A status speaks only when its text changes, and a repeat must be heard too.
      this.#text = text === this.#text ? text + NO_BREAK_SPACE : text;
      this.#due = undefined;
    }
    return this.#text;
  }
}
