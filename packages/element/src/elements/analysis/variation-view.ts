// The moves that have been played, between the buttons that step through them.
import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../../../core/src/index.js';
import { iconButton } from '../../shared/icon-button.js';
import { ARROW, BACK, FORWARD, icon } from '../../shared/icons.js';
import type { Localizer } from '../../shared/text/localizer.js';
import type { Variation } from './variation.js';
import type { AnalysisMessages } from './messages.js';

interface Stop {
  /** The last step before the next move: edits stay with the move that they follow. */
  index: number;
  readonly move?: Direction;
}

/** How many moves are drawn on either side of the current one. A practice game can be long. */
const REACH = 40;

function stopsOf({ steps }: Variation): Stop[] {
  const stops: Stop[] = [{ index: 0 }];
  for (const [index, { move }] of steps.entries()) {
    if (move) stops.push({ index, move });
    else stops[stops.length - 1].index = index;
  }
  return stops;
}

export function variationTemplate(
  variation: Variation,
  localizer: Localizer<keyof AnalysisMessages>,
  goTo: (index: number) => void,
): TemplateResult {
  const stops = stopsOf(variation);
  const current = stops.findIndex(({ index }) => index >= variation.index);
  const shown = [...stops.keys()].filter((move) => !move || Math.abs(move - current) <= REACH);

  const stopButton = (move: number): TemplateResult => {
    const { index, move: direction } = stops[move];
    const key = direction ? 'analysisStep' : 'analysisStart';
    const name = localizer.text(key, {
      move,
      direction: direction ? localizer.text(direction) : '',
    });
    return html`<button
      class=${direction ?? ''}
      tabindex=${move === current ? 0 : -1}
      lang=${localizer.langOf(key)}
      aria-label=${name}
      aria-current=${move === current}
      @click=${() => goTo(index)}
    >
      ${direction ? html`${localizer.plain(move)}${icon(ARROW)}` : name}
    </button>`;
  };
  const stepButton = (way: 'back' | 'forward', index: number): TemplateResult =>
    iconButton(localizer, way === 'back' ? 'analysisBack' : 'analysisForward', {
      content: icon(way === 'back' ? BACK : FORWARD),
      parts: way,
      isDisabled: !variation.steps[index],
      onClick: () => goTo(index),
    });
  return html`<div part="line">
    ${stepButton('back', variation.index - 1)}
    <div class="stops">${shown.map(stopButton)}</div>
    ${stepButton('forward', variation.index + 1)}
  </div>`;
}

/** Scrolls the list alone, where `scrollIntoView` would move the page too. */
export function revealCurrentStop(root: ParentNode): void {
  const list = root.querySelector<HTMLElement>('.stops');
  const stop = list?.querySelector<HTMLElement>('[aria-current=true]');
  if (list && stop) list.scrollLeft = stop.offsetLeft + (stop.offsetWidth - list.offsetWidth) / 2;
}
