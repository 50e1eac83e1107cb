import type { LitElement, ReactiveController } from 'lit';

/** Follows how much of the board the player can see as the page scrolls. */
export class ViewportController implements ReactiveController {
  isBoardInSight = true;

  readonly #host: LitElement;
  #page?: Document;
  #observer?: IntersectionObserver;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const { isConnected, ownerDocument: page, renderRoot } = this.#host;
    const view = page.defaultView;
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
    this.#page = page;
    page.addEventListener('scroll', this.#stayUnderPageHeader, true);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#page?.removeEventListener('scroll', this.#stayUnderPageHeader, true);
  }

  /**
   * Whatever is positioned or animated paints over an earlier sticky header that has no z-index,
   * and no style of ours can go under it. So the game cuts off what such a header should hide.
   */
  readonly #stayUnderPageHeader = (): void => {
    const host = this.#host;
    const game = host.renderRoot.querySelector('.game') as HTMLElement;
    const { left, top, width } = game.getBoundingClientRect();
    let covered = 0;
    for (const element of host.ownerDocument.elementsFromPoint(
      left + width / 2,
      Math.max(top, 0) + 1,
    )) {
      // From the game's first ancestor on, all is behind the game by the page's own choice.
      if (element !== host && element.contains(host)) break;
      const { position, zIndex } = getComputedStyle(element);
      const { bottom } = element.getBoundingClientRect();
      const isHeader = /sticky|fixed/.test(position) && bottom < innerHeight / 2;
      if (isHeader && zIndex === 'auto' && element !== host) covered = bottom - top;
    }
    game.style.clipPath = covered > 0 ? `inset(${covered}px -9em -9em)` : '';
  };
}
