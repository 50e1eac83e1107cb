import type { LitElement, ReactiveController } from 'lit';

/** Follows how much of the board the player can see as the page scrolls. */
export class SightController implements ReactiveController {
  isBoardInSight = true;

  readonly #host: LitElement;
  #observer?: IntersectionObserver;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const { isConnected, ownerDocument, renderRoot } = this.#host;
    const view = ownerDocument.defaultView;
    if (this.#observer || !isConnected || !view?.IntersectionObserver) return;
    this.#observer = new view.IntersectionObserver(
      (entries) => {
        // Half of the board is enough, and so is half a window of a board that is larger.
        for (const { intersectionRatio, intersectionRect } of entries) {
          this.isBoardInSight =
            intersectionRatio >= 0.5 || intersectionRect.height >= view.innerHeight / 2;
        }
      },
      { threshold: [0, 0.1, 0.25, 0.5] },
    );
    this.#observer.observe(renderRoot.querySelector('.stage') as Element);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
