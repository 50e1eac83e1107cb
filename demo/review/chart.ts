import { html, svg, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Grade } from '../../packages/solver/src/index.js';
import type { Report } from './state.js';

/** The picture is 100 by 100, and stretched to its box. */
const MOST_POINTS = 200;
const MARK_HEIGHTS = { mistake: 16, blunder: 32 };

/** Where a move is across the chart, in percent. */
const xOf = ({ moves }: Report, index: number): number => (100 * index) / moves.length;

/** Where the score before a move is down the chart, in percent. */
function yOf({ scores }: Report, index: number): number {
  const gain = scores[scores.length - 1] - scores[0];
  return 100 - (100 * (scores[index] - scores[0])) / (gain || 1);
}

function scoreLine(report: Report): string {
  const { length } = report.moves;
  const points = Math.min(length, MOST_POINTS);
  return Array.from({ length: points + 1 }, (_, point) => {
    const index = Math.round((point * length) / points);
    return `${xOf(report, index)},${yOf(report, index)}`;
  }).join(' ');
}

function marks(report: Report, marked: Grade & keyof typeof MARK_HEIGHTS): TemplateResult {
  const lines = report.moves.map(({ grade }, index) =>
    grade === marked ? `M${xOf(report, index)} 100v-${MARK_HEIGHTS[marked]}` : '',
  );
  return svg`<path class=${marked} d=${lines.join('')} />`;
}

/** The moment nearest to a press, since their dots may be too close together for a finger. */
export function momentAt(report: Report, { currentTarget, clientX }: MouseEvent): number {
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  const x = (100 * (clientX - left)) / width;
  const distances = report.moments.map(({ index }) => Math.abs(xOf(report, index) - x));
  return distances.indexOf(Math.min(...distances));
}

/** The score through the game, with a mark for each mistake and a dot for each moment. */
export function chart(report: Report, current: number): TemplateResult {
  const line = scoreLine(report);
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points="0,100 ${line} 100,100" />
      <polyline points=${line} />
      ${marks(report, 'mistake')} ${marks(report, 'blunder')}
    </svg>
    ${report.moments.map(
      ({ index, grade }, moment) =>
        html`<i
          class="dot ${grade} ${moment === current ? 'current' : ''}"
          style=${styleMap({ left: `${xOf(report, index)}%`, top: `${yOf(report, index)}%` })}
        ></i>`,
    )}`;
}
