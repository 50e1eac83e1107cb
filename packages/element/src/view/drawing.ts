import { LitElement } from 'lit';

/**
 * An element that only draws what it is given. It draws into the game's shadow root, where the
 * game's parts, slots, styles and ARIA references reach it.
 */
export class Drawing extends LitElement {
  /** Draws the game's inner elements now, outermost first, so that a render is whole at its end. */
  static flush(root: ParentNode): void {
    for (const selector of ['tm-board,tm-overlay', 'tm-tile']) {
      for (const drawing of root.querySelectorAll<Drawing>(selector)) drawing.performUpdate();
    }
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
