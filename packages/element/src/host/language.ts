import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Follows the `lang` that an element inherits, also through shadow roots. */
export class Language implements ReactiveController {
  lang = '';

  readonly #host: ReactiveControllerHost & Node;
  readonly #observer = new MutationObserver(() => this.hostConnected());

  constructor(host: ReactiveControllerHost & Node) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    let lang: string | null | undefined;
    for (let node: Node = this.#host; node; node = node.parentNode ?? (node as ShadowRoot).host) {
      this.#observer.observe(node, { attributeFilter: ['lang'] });
      lang ??= (node as Partial<Element>).getAttribute?.('lang');
    }
    this.lang = lang ?? '';
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
