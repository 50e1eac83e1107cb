import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Moves closer together than this are fast play, and only the last of them is announced. */
const QUIET_MS = 350;
const NO_BREAK_SPACE = '\u00a0';

/**
 * Holds the text of the live region for screen readers. A text is built only if it is announced.
 */
export class Announcer implements ReactiveController {
  text = '';

  readonly #host: ReactiveControllerHost;
  #due?: () => string;
  #lastAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const text = this.#due?.();
    this.#due = undefined;
    // A live region speaks only when its text changes, so a repeated text is altered slightly.
    if (text !== undefined) this.text = text === this.text ? text + NO_BREAK_SPACE : text;
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  announceNow(getText: () => string): void {
    clearTimeout(this.#timer);
    this.#due = getText;
    this.#host.requestUpdate();
  }

  /** Announces at once after a pause, or else when fast play stops. */
  announceWhenQuiet(getText: () => string): void {
    const now = performance.now();
    clearTimeout(this.#timer);
    if (now - this.#lastAt > QUIET_MS) this.announceNow(getText);
    else this.#timer = setTimeout(() => this.announceNow(getText), QUIET_MS);
    this.#lastAt = now;
  }
}
