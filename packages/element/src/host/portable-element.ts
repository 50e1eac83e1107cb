import { LitElement } from 'lit';

/**
 * An element that keeps its styles when it moves to a frame or another window. Lit shares one
 * sheet among all instances, and a sheet works only in the document that made it.
 */
export abstract class PortableElement extends LitElement {
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    const sheet = new view.CSSStyleSheet();
    const styles = [(this.constructor as typeof LitElement).styles].flat(3);
    // Simulated DOMs, in which embedders run their own tests, have no replaceSync.
    sheet.replaceSync?.(styles.join(''));
    (this.renderRoot as ShadowRoot).adoptedStyleSheets = [sheet];
  }
}
