import type { LitElement, ReactiveController } from 'lit';
import type { Phase } from './state/change.js';

type Host = LitElement & { readonly phase: Phase };

const innermostFocus = (element: Element): Element =>
  element.shadowRoot?.activeElement ? innermostFocus(element.shadowRoot.activeElement) : element;

/** Moves focus that the game already has: to an overlay that opens, and off whatever goes away. */
export class FocusController implements ReactiveController {
  readonly #host: Host;
  #drawnPhase?: Phase;
  #focused?: Element | null;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const host = this.#host;
    const { activeElement } = host.getRootNode() as Partial<DocumentOrShadowRoot>;
    this.#focused = activeElement && host.contains(activeElement) ? activeElement : undefined;
  }

  hostUpdated(): void {
    const host = this.#host;
    const { phase } = host;
    const isNewPhase = phase !== this.#drawnPhase;
    const focused = this.#focused;
    this.#drawnPhase = phase;
    this.#focused = undefined;
    if (!focused) return;
    // What stands in these slots is the page's, and is there in every phase. Keys play from a
    // button there, so only that gives way to an ending, whose Enter it would take.
    if (focused.closest('tile-merge-game > :is([slot=actions],[slot=status],[slot=footer])')) {
      const isEnding = phase === 'won' || phase === 'over';
      if (!isEnding || !innermostFocus(focused).matches('a,button,[role=button]')) return;
    }

    const isGone = focused === host ? !host.shadowRoot?.activeElement : isNewPhase;
    if (isGone || (isNewPhase && phase !== 'playing')) host.focus({ preventScroll: true });
  }
}
