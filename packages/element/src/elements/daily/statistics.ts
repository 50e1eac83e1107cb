import { html, type TemplateResult } from 'lit';
import { largestTiles, longestStreak } from './days.js';
import { figures, tileName, type DailyView } from './view.js';

export function totals(view: DailyView): TemplateResult {
  const { localizer, days, streak } = view;
  const wins = [...days.values()].filter(({ won }) => won).length;
  return figures(view, [
    ['dailyDaysPlayed', localizer.grouped(days.size)],
    ['dailyWins', localizer.grouped(wins)],
    ['dailyStreak', localizer.grouped(streak)],
    ['dailyLongestStreak', localizer.grouped(longestStreak(days))],
  ]);
}

/** A bar for each tile that has been a day's largest. That of the day on show stands out. */
export function tileChart(view: DailyView): TemplateResult | '' {
  const { localizer, days, attempt } = view;
  const rows = largestTiles(days);
  if (rows.length === 0) return '';
  const most = Math.max(...rows.map(({ count }) => count));
  return html`<table class="chart">
    <caption>
      ${localizer.html('dailyLargestTiles')}
    </caption>
    ${rows.map(
      ({ tile, count }) =>
        html`<tr class=${tile === attempt?.tile ? 'shown' : ''}>
          <th scope="row" translate="no">${tileName(view, tile)}</th>
          <td translate="no">
            <b .style=${`--_share:${count / most}`}>${localizer.grouped(count)}</b>
          </td>
        </tr>`,
    )}
  </table>`;
}
