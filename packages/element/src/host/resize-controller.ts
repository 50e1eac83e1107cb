import type { LitElement, ReactiveController } from 'lit';

/** Follows the width that the page gives the game, and whether it gives it a font. */
export class ResizeController implements ReactiveController {
  /** 0 until the game is first shown. */
  width = 0;

  readonly #host: LitElement;
  readonly #onFirstShown: () => void;
  #observer?: ResizeObserver;

  constructor(host: LitElement, onFirstShown: () => void) {
    this.#host = host;
    this.#onFirstShown = onFirstShown;
    host.addController(this);
  }

  hostUpdated(): void {
    const host = this.#host;
    const view = host.ownerDocument.defaultView;
    if (this.#observer || !host.isConnected || !view?.ResizeObserver) return;

    // The ruler is as wide as the game. The probe is a scrap of text in the page's font, so a new
    // font shows as a new size.
    const [ruler, probe] = host.renderRoot.querySelectorAll<HTMLElement>('.ruler,.font-probe');
    this.#observer = new view.ResizeObserver(() => {
      const width = ruler.offsetWidth;
      if (!width) return;
      if (!this.width) this.#onFirstShown();
      if (width !== this.width) host.requestUpdate();
      this.width = width;
      // A page that sets no font would lend the game the browser's serif. WebKit ignores
      // `font-family: initial`, and has a name for that font instead.
      const defaults = [getComputedStyle(ruler, '::before').fontFamily, '-webkit-standard'];
      probe.classList.toggle('unset', defaults.includes(getComputedStyle(probe).fontFamily));
    });
    this.#observer.observe(ruler);
    this.#observer.observe(probe);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
