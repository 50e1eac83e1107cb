import { html, nothing, svg, type TemplateResult } from 'lit';
import type { PlayedGame } from 'tile-merge-game/history';
import { dateAt } from 'tile-merge-game/page';
import { translate } from '../text/later-text.js';
import { formatDay, formatNumber } from '../text/page-text.js';

const MOST_BARS = 40;
/** With fewer games than this, the bars keep their width and leave room for more. */
const LEAST_BARS = 10;

export interface Bar {
  /** The average score of the bar's games. */
  readonly score: number;
  /** The best score up to the last of them. */
  readonly best: number;
  readonly hasWin: boolean;
}

/** Shares games, oldest first, among at most `MOST_BARS` bars. Only the first bar may be short of games. */
export function barsOf(games: readonly Pick<PlayedGame, 'score' | 'won'>[]): {
  bars: Bar[];
  gamesPerBar: number;
} {
  const gamesPerBar = Math.ceil(games.length / MOST_BARS);
  const bars: Bar[] = [];
  let best = 0;
  for (
    let end = games.length % gamesPerBar || gamesPerBar;
    end <= games.length;
    end += gamesPerBar
  ) {
    const group = games.slice(Math.max(0, end - gamesPerBar), end);
    const scores = group.map(({ score }) => score);
    best = Math.max(best, ...scores);
    const score = Math.round(scores.reduce((sum, each) => sum + each) / scores.length);
    bars.push({ score, best, hasWin: group.some(({ won }) => won) });
  }
  return { bars, gamesPerBar };
}

/** How the final scores have grown. It takes the games oldest first. */
export function scoreChart(games: readonly PlayedGame[]): TemplateResult | typeof nothing {
  if (games.length < 2) return nothing;
  const { bars, gamesPerBar } = barsOf(games);
  const [first, last] = [bars[0], bars[bars.length - 1]];
  const heightOf = (score: number): number => (100 * score) / (last.best || 1);
  const width = Math.max(bars.length, LEAST_BARS);
  const showsWins = gamesPerBar === 1 && bars.some(({ hasWin }) => hasWin);
  const steps = bars.map(
    ({ best }, at) => `${at},${100 - heightOf(best)} ${at + 1},${100 - heightOf(best)}`,
  );
  const bar = ({ score, hasWin }: Bar, at: number): TemplateResult =>
    svg`<rect class=${hasWin && showsWins ? 'won' : ''} x=${at + 0.1} width="0.8"
      y=${100 - heightOf(score)} height=${heightOf(score)}><title>${formatNumber(score)}</title></rect>`;
  const dateOf = ({ played }: PlayedGame): string => formatDay(dateAt(played));

  return html`<figure class="chart">
    <figcaption>
      <span class="label">${translate('finalScores')}</span>
      <span class="key scores"
        >${
          gamesPerBar > 1 ? translate('averageOf', { count: gamesPerBar }) : translate('oneGame')
        }</span
      >
      ${showsWins ? html`<span class="key wins">${translate('won')}</span>` : nothing}
      <span class="key best">${translate('bestSoFar', { score: last.best })}</span>
    </figcaption>
    <svg
      viewBox="0 0 ${width} 100"
      preserveAspectRatio="none"
      role="img"
      aria-label=${translate('scoresGrown', { first: first.score, last: last.score })}
    >
      ${bars.map(bar)}
      <polyline points="${steps.join(' ')} ${width},0" />
    </svg>
    <p class="note">
      <span>${dateOf(games[0])}</span><span>${dateOf(games[games.length - 1])}</span>
    </p>
  </figure>`;
}
