import { LitElement } from 'lit';

/**
 * A private element that only draws what it is given. It has no shadow root, so the parts, slots,
 * styles and ARIA references of the element around it reach what it draws.
 */
export abstract class InnerElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Renders it now, so that the `updateComplete` of the element around it covers it. */
  override performUpdate(): void {
    super.performUpdate();
  }
}
