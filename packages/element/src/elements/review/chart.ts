import { html, svg, type TemplateResult } from 'lit';
import { isOver, type Game } from '../../../../core/src/index.js';
import type { Grade } from '../../../../solver/src/index.js';
import type { Report } from './report.js';

/** The picture is this wide and 100 high, and is stretched to its box. */
const WIDTH = 1000;
const MARKED: readonly Grade[] = ['inaccuracy', 'mistake', 'blunder'];

const yOf = (chance: number): string => (100 - 100 * chance).toFixed(1);

/** The chance before and after each move. Where moves share a column, the lowest stands for all. */
export function chartPoints(
  { review: { moves } }: Report,
  end: Game,
): [x: number, chance: number][] {
  const columns = new Map<number, [before: number, after: number]>();
  moves.forEach(({ bestChance, chance }, index) => {
    const x = Math.round((WIDTH * index) / moves.length);
    const [before, lowest] = columns.get(x) ?? [bestChance, chance];
    columns.set(x, [before, Math.min(lowest, chance)]);
  });
  const points = [...columns].flatMap(([x, chances]) =>
    chances.map((chance): [number, number] => [x, chance]),
  );
  return [...points, [WIDTH, isOver(end) ? 0 : moves[moves.length - 1].chance]];
}

/** For each move of a grade, the fall that it caused and a dot where it landed. */
function marks({ review: { moves } }: Report, marked: Grade): TemplateResult {
  const falls: string[] = [];
  const dots: string[] = [];
  moves.forEach(({ grade, bestChance, chance }, index) => {
    if (grade !== marked) return;
    const landing = `M${((WIDTH * index) / moves.length).toFixed(1)} ${yOf(chance)}`;
    falls.push(`${landing}V${yOf(bestChance)}`);
    // A round cap stays round when the picture is stretched, as a circle would not.
    dots.push(`${landing}h0.01`);
  });
  return svg`<g class=${marked}>
    <path class="falls" d=${falls.join('')}></path>
    <path class="dots" d=${dots.join('')}></path>
  </g>`;
}

/** A tick along the foot for each slip. Those against the habit to work on stand out. */
function ticks({ lesson, review: { moves } }: Report): TemplateResult {
  const path = (isTaught: boolean): string => {
    const columns = [...lesson.faults]
      .filter(([, { slip }]) => slip && (slip.habit === lesson.advice?.habit) === isTaught)
      .map(([move]) => `M${Math.round((WIDTH * move) / moves.length)} 100v-${isTaught ? 30 : 12}`);
    return [...new Set(columns)].join('');
  };
  return svg`<g class="slip">
    <path class="other" d=${path(false)}></path>
    <path class="taught" d=${path(true)}></path>
  </g>`;
}

/** How the game stood at each move. The review must have at least one. */
export function chart(report: Report, end: Game): TemplateResult {
  const line = chartPoints(report, end)
    .map(([x, chance]) => `${x},${yOf(chance)}`)
    .join(' ');
  return html`<svg viewBox="0 0 ${WIDTH} 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon points="0,100 ${line} ${WIDTH},100" />
    <polyline points=${line} />
    ${ticks(report)} ${MARKED.map((grade) => marks(report, grade))}
  </svg>`;
}
