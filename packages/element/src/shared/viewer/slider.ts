import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Transport } from './controls.js';
import { clamp } from './playback.js';

/** A picture in place of the plain bar. */
export interface Picture {
  readonly caption: TemplateResult;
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
export class Slider {
  #press?: { readonly pointerId: number; readonly x: number; isDrag: boolean };

  /** Without a picture, the bar shows a dot at each of `dots`. A tap near one snaps to it. */
  render(
    transport: Transport,
    description: string,
    picture?: Picture,
    dots: readonly number[] = [],
  ): TemplateResult {
    const { steps, localizer, seek } = transport;
    const { first, last, at } = steps;
    const marks = picture?.marks ?? dots;
    const follow = (event: PointerEvent): void => this.#follow(event, transport, marks);
    const shareAt = (step: number): number => (step - first) / (last - first || 1);
    const dot = (step: number): TemplateResult =>
      html`<i class="dot" .style=${`--_at:${shareAt(step)}`}></i>`;
    // The input counts from 0, since it would clamp its value between a change of `min` and of `max`.
    return html`<div
      class="track ${picture ? 'picture' : 'bar'}"
      part="slider"
      .style=${`--_along:${shareAt(at)}`}
      @pointerdown=${follow}
      @pointermove=${follow}
      @pointerup=${follow}
      @pointercancel=${() => (this.#press = undefined)}
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${picture ? html`<div class="caption">${picture.caption}</div>` : nothing}
      <div class="rail">${picture?.content ?? dots.map(dot)}</div>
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

  #follow(event: PointerEvent, { steps, seek }: Transport, marks: readonly number[]): void {
    const { type, pointerId, pointerType, clientX: x } = event;
    const track = event.currentTarget as HTMLElement;
    if (type === 'pointerdown' && event.button === 0) {
      this.#press = { pointerId, x, isDrag: false };
      track.setPointerCapture(pointerId);
    }
    const press = this.#press;
    if (press?.pointerId !== pointerId) return;
    press.isDrag ||= Math.abs(x - press.x) >= SLACK_PX;
    if (type === 'pointerup') this.#press = undefined;
    // Until a finger lifts or goes sideways, it may be scrolling the page.
    else if (pointerType === 'touch' && !press.isDrag) return;

    const { left, width } = (track.querySelector('.rail') as Element).getBoundingClientRect();
    const stepsPerPx = (steps.last - steps.first) / width;
    const exact = clamp(steps.first + (x - left) * stepsPerPx, steps.first, steps.last);
    const distanceTo = (mark: number): number => Math.abs(mark - exact);
    const [mark] = marks
      .filter((each) => !press.isDrag && distanceTo(each) <= SLACK_PX * stepsPerPx)
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    track.querySelector('input')?.focus({ preventScroll: true });
    seek(mark ?? Math.round(exact));
  }
}
