import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Transport } from './controls.js';
import { clamp } from './playback.js';

/** A picture in place of the plain bar. */
export interface Picture {
  readonly content: unknown;
  /** Steps that a tap goes to if it lands near one. */
  readonly marks: readonly number[];
}

/** A pointer that moves less is tapping, and a tap reaches a mark this far away. */
const SLACK_PX = 8;

/**
 * Scrubs through steps. A range input serves keys and screen readers. Pointers are followed here,
 * since a range input on iOS ignores a tap beside its thumb.
 */
export class Slider implements ReactiveController {
  readonly #host: LitElement;
  #along = 0;
  #press?: { readonly pointerId: number; readonly x: number; isDrag: boolean };

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  render(transport: Transport, description: string, picture?: Picture): TemplateResult {
    const { steps, localizer, seek } = transport;
    const { first, last, at } = steps;
    const follow = (event: PointerEvent): void => this.#follow(event, transport, picture?.marks);
    this.#along = (at - first) / (last - first || 1);
    // The input counts from 0, since it would clamp its value between a change of `min` and of `max`.
    return html`<div
      class="track ${picture ? 'picture' : 'bar'}"
      part="slider"
      @pointerdown=${follow}
      @pointermove=${follow}
      @pointerup=${follow}
      @pointercancel=${() => (this.#press = undefined)}
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      <div class="rail">${picture?.content}</div>
      <input
        type="range"
        max=${last - first}
        .value=${live(String(at - first))}
        lang=${localizer.langOf('replayPosition')}
        aria-label=${localizer.text('replayPosition')}
        aria-valuetext=${description || nothing}
        @input=${({ target }: Event) => seek(first + (target as HTMLInputElement).valueAsNumber)}
      />
    </div>`;
  }

  hostUpdated(): void {
    // A strict CSP allows this, but no style attribute.
    this.#find('.track')?.style.setProperty('--_along', String(this.#along));
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }

  #follow(event: PointerEvent, { steps, seek }: Transport, marks: readonly number[] = []): void {
    const { type, pointerId, pointerType, clientX: x } = event;
    if (type === 'pointerdown' && event.button === 0) {
      this.#press = { pointerId, x, isDrag: false };
      (event.currentTarget as Element).setPointerCapture(pointerId);
    }
    const press = this.#press;
    if (press?.pointerId !== pointerId) return;
    press.isDrag ||= Math.abs(x - press.x) >= SLACK_PX;
    if (type === 'pointerup') this.#press = undefined;
    // Until a finger lifts or goes sideways, it may be scrolling the page.
    else if (pointerType === 'touch' && !press.isDrag) return;

    const { left, width } = (this.#find('.rail') as HTMLElement).getBoundingClientRect();
    const stepsPerPx = (steps.last - steps.first) / width;
    const exact = clamp(steps.first + (x - left) * stepsPerPx, steps.first, steps.last);
    const distanceTo = (mark: number): number => Math.abs(mark - exact);
    const [mark] = marks
      .filter((each) => !press.isDrag && distanceTo(each) <= SLACK_PX * stepsPerPx)
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    this.#find('input')?.focus({ preventScroll: true });
    seek(mark ?? Math.round(exact));
  }
}
