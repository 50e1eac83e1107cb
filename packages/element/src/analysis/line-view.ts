// The moves that have been played, between the buttons that step through them.
import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../../core/src/index.js';
import type { Localizer } from '../text/localizer.js';
import { icon } from './icons.js';
import type { Line } from './line.js';
import type { AnalysisMessages } from './messages.js';

interface Stop {
  /** The last step before the next move: edits stay with the move that they follow. */
  index: number;
  readonly move?: Direction;
}

/** How many moves are drawn on either side of the current one. A practice game can be long. */
const REACH = 40;

function stopsOf({ steps }: Line): Stop[] {
  const stops: Stop[] = [{ index: 0 }];
  for (const [index, { move }] of steps.entries()) {
    if (move) stops.push({ index, move });
    else stops[stops.length - 1].index = index;
  }
  return stops;
}

export function lineTemplate(
  line: Line,
  localizer: Localizer<keyof AnalysisMessages>,
  goTo: (index: number) => void,
): TemplateResult {
  const stops = stopsOf(line);
  const current = stops.findIndex(({ index }) => index >= line.index);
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
      ${direction ? html`${localizer.plain(move)}${icon('arrow')}` : name}
    </button>`;
  };
  const stepButton = (way: 'back' | 'forward', index: number): TemplateResult => {
    const key = way === 'back' ? 'analysisBack' : 'analysisForward';
    return html`<button
      part="button ${way}"
      lang=${localizer.langOf(key)}
      title=${localizer.text(key)}
      aria-label=${localizer.text(key)}
      aria-disabled=${!line.steps[index]}
      @click=${() => goTo(index)}
    >
      ${icon(way)}
    </button>`;
  };
  return html`<div part="line">
    ${stepButton('back', line.index - 1)}
    <div class="stops">${shown.map(stopButton)}</div>
    ${stepButton('forward', line.index + 1)}
  </div>`;
}

/** Scrolls the list alone, where `scrollIntoView` would move the page too. */
export function revealCurrentStop(root: ParentNode): void {
  const list = root.querySelector<HTMLElement>('.stops');
  const stop = list?.querySelector<HTMLElement>('[aria-current=true]');
  if (list && stop) list.scrollLeft = stop.offsetLeft + (stop.offsetWidth - list.offsetWidth) / 2;
}
