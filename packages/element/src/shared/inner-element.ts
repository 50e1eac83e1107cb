import { LitElement } from 'lit';

/**
 * A private element that only draws what it is given. It has no shadow root, so the parts, slots,
 * styles and ARIA references of the element around it reach what it draws.
 */
export abstract class InnerElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Renders now, so that the outer element's `updateComplete` includes this render. */
  override performUpdate(): void {
    super.performUpdate();
  }
}
