import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ancestorsOf } from './ancestors.js';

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
    const ancestors = ancestorsOf(this.#host);
    for (const node of ancestors)
      this.#observer.observe(node as Node, { attributeFilter: ['lang'] });
    this.lang = ancestors.find((node) => node.hasAttribute?.('lang'))?.getAttribute?.('lang') ?? '';
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
