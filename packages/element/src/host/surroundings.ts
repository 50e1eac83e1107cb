import type { LitElement, ReactiveController } from 'lit';

/** Follows what the page gives the game: its language, its width and whether it has a font. */
export class Surroundings implements ReactiveController {
  lang = '';
  /** 0 until the game is first shown. */
  width = 0;

  readonly #host: LitElement;
  readonly #onFirstShown: () => void;
  #langObserver?: MutationObserver;
  #sizeObserver?: ResizeObserver;

  constructor(host: LitElement, onFirstShown: () => void) {
    this.#host = host;
    this.#onFirstShown = onFirstShown;
    host.addController(this);
  }

  hostConnected(): void {
    this.#langObserver = new MutationObserver(() => this.#readLang());
    this.#readLang();
  }

  hostUpdated(): void {
    const host = this.#host;
    const view = host.ownerDocument.defaultView;
    if (this.#sizeObserver || !host.isConnected || !view) return;

    // The probe is a scrap of text in the page's font: a new font shows as a new size. The ruler
    // is as wide as the game but has no height, which a new font could change mid-observation.
    const probe = host.renderRoot.querySelector('.font-probe') as Element;
    this.#sizeObserver = new view.ResizeObserver(() => {
      const fontOf = (pseudo?: string): string => getComputedStyle(probe, pseudo).fontFamily;
      const width = host.offsetWidth;
      if (!width) return;
      if (!this.width) this.#onFirstShown();
      this.width = width;
      // A page that sets no font would lend the game the browser's serif.
      probe.classList.toggle('unset', fontOf() === fontOf('::before'));
      host.requestUpdate();
    });
    this.#sizeObserver.observe(probe);
    this.#sizeObserver.observe(host.renderRoot.querySelector('.ruler') as Element);
  }

  hostDisconnected(): void {
    this.#langObserver?.disconnect();
    this.#sizeObserver?.disconnect();
    this.#sizeObserver = undefined;
  }

  #readLang(): void {
    let lang: string | null | undefined;
    let node: Node | undefined = this.#host;
    for (; node; node = node.parentNode ?? (node as ShadowRoot).host) {
      this.#langObserver?.observe(node, { attributeFilter: ['lang'] });
      lang ??= (node as Partial<Element>).getAttribute?.('lang');
    }
    this.lang = lang ?? '';
    this.#host.requestUpdate();
  }
}
