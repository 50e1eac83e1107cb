import { LitElement } from 'lit';

/**
 * An element that only draws what it is given. It has no shadow root, so the game's parts, slots,
 * styles and ARIA references reach what it draws.
 */
export class LightDomElement extends LitElement {
  /** Draws the inner elements now, outermost first, so that the game's render is whole at its end. */
  static renderAllIn(root: ParentNode): void {
    for (const selector of ['tm-board,tm-overlay', 'tm-tile']) {
      for (const inner of root.querySelectorAll<LightDomElement>(selector)) inner.performUpdate();
    }
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
