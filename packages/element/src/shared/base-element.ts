import { LitElement, type PropertyValues } from 'lit';
import { PageProbe } from './page-probe.js';

/** A constructed style sheet works only in its own document, so sheets are cached by document. */
const sheetsByDocument = new WeakMap<Document, Map<unknown, CSSStyleSheet>>();

/**
 * The base of every public element. It adapts to the page's font and colour scheme. Unlike a plain
 * Lit element, it keeps its styles when it is moved to an iframe or another window.
 */
export abstract class BaseElement extends LitElement {
  #probe?: PageProbe;
  #stopMeasuring?: () => void;

  constructor() {
    super();
    // Not in connectedCallback: inside a server-rendered parent, Lit connects an element later.
    this.addController({
      hostConnected: () => this.#adoptStyles(),
      hostDisconnected: () => this.#stopMeasuring?.(),
    });
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    this.#probe = new PageProbe(this.ownerDocument);
    // Remove any server-rendered content, since the first render draws it all again.
    root.replaceChildren((this.renderOptions.renderBefore = this.#probe.element));
    return root;
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    this.#probe?.apply();
    if (!this.#stopMeasuring) this.startMeasuring();
  }

  /** Runs before the first paint, and whenever a node of the class `measured` changes its size. */
  protected measure(): void {
    this.#probe?.read();
  }

  /** Call this after a render that has added or removed a `measured` node. */
  protected startMeasuring(): void {
    const ownWindow = this.ownerDocument.defaultView;
    this.#stopMeasuring?.();
    if (!this.isConnected || !ownWindow?.ResizeObserver) return;
    let frame = 0;
    // Measure in the next frame: resizing inside the callback would raise a ResizeObserver loop
    // error on the page.
    const observer = new ownWindow.ResizeObserver(() => {
      ownWindow.cancelAnimationFrame(frame);
      frame = ownWindow.requestAnimationFrame(() => this.measure());
    });
    for (const node of this.renderRoot.querySelectorAll('.measured')) observer.observe(node);
    this.#stopMeasuring = () => {
      observer.disconnect();
      ownWindow.cancelAnimationFrame(frame);
      this.#stopMeasuring = undefined;
    };
    // `measure()` may request an update, which Lit accepts only after the current one has ended.
    queueMicrotask(() => this.measure());
  }

  #adoptStyles(): void {
    const { ownerDocument: page } = this;
    if (!page.defaultView) return;
    this.requestUpdate();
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
