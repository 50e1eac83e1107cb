import { LitElement } from 'lit';

/** A sheet works only in the document that made it, so each document has one for each class. */
const sheetsByDocument = new WeakMap<Document, Map<unknown, CSSStyleSheet>>();

/** An element that keeps its styles when it moves to a frame or another window, as Lit's do not. */
export abstract class BaseElement extends LitElement {
  protected override createRenderRoot(): ShadowRoot {
    // What a server has rendered is drawn again, and must not stay beside that.
    this.shadowRoot?.replaceChildren();
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { ownerDocument: page } = this;
    if (!page.defaultView) return;
    const { styles } = this.constructor as typeof LitElement;
    const sheets = sheetsByDocument.get(page) ?? new Map<unknown, CSSStyleSheet>();
    let sheet = sheets.get(styles);
    if (!sheet) {
      sheet = new page.defaultView.CSSStyleSheet();
      // Simulated DOMs, in which embedders run their own tests, have no replaceSync.
      sheet.replaceSync?.([styles].flat(3).join(''));
      sheetsByDocument.set(page, sheets.set(styles, sheet));
    }
    (this.renderRoot as ShadowRoot).adoptedStyleSheets = [sheet];
  }
}

/** Defines a tag unless it is defined already, or there is no registry, as on a server. */
export function register(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (registry && !registry.get(tag)) registry.define(tag, element);
}
