import type { LitElement, ReactiveController } from 'lit';
import type { Phase } from './state/change.js';

type Host = LitElement & { readonly phase: Phase };

const innermostFocus = (element: Element): Element =>
  element.shadowRoot?.activeElement ? innermostFocus(element.shadowRoot.activeElement) : element;

/**
 * While the game has focus, moves it to an overlay that opens, and off an element that is removed.
 */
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
    // The page's content in these slots is there in every phase, so it keeps focus. But a button or
    // a link loses it at a win or a game over, or it would take the Enter meant for the overlay.
    if (focused.closest('tile-merge-game > :is([slot=actions],[slot=status],[slot=footer])')) {
      const isEnding = phase === 'won' || phase === 'over';
      if (!isEnding || !innermostFocus(focused).matches('a,button,[role=button]')) return;
    }

    const isGone = focused === host ? !host.shadowRoot?.activeElement : isNewPhase;
    if (isGone || (isNewPhase && phase !== 'playing')) host.focus({ preventScroll: true });
  }
}
