import type { TileMergeGame } from '../../packages/element/src/index.js';
import { byId } from '../page/by-id.js';
import { subscribeToLanguage, formatNumber, translate } from '../text/page-text.js';
import { Results, type Result } from './results.js';

const CHART_LENGTH = 12;

function bar({ score, won }: Result, highest: number): HTMLLIElement {
  const item = document.createElement('li');
  const label = document.createElement('span');
  label.textContent = won ? translate('wonWith', { score }) : formatNumber(score);
  item.title = label.textContent;
  item.classList.toggle('won', won);
  item.style.setProperty('--share', `${score / (highest || 1)}`);
  label.className = 'spoken';
  item.append(label);
  return item;
}

function draw(results: readonly Result[]): void {
  const recent = results.slice(-CHART_LENGTH);
  const highest = Math.max(0, ...recent.map(({ score }) => score));
  const bestTile = results.reduce((best, { tile }) => Math.max(best, tile), 0);
  const texts = {
    games: formatNumber(results.length),
    wins: formatNumber(results.filter(({ won }) => won).length),
    'best-tile': bestTile ? formatNumber(bestTile, { useGrouping: false }) : '–',
    'chart-top': highest ? formatNumber(highest) : '',
  };
  for (const [id, text] of Object.entries(texts)) byId(id, HTMLElement).textContent = text;
  byId('chart', HTMLElement).replaceChildren(...recent.map((result) => bar(result, highest)));
}

/** Keeps and shows the player's statistics, from the events of their own games. */
export function setUpStatistics(element: TileMergeGame): void {
  const results: Results = new Results(() => draw(results.all));
  element.addEventListener('game-change', ({ detail }) => {
    if (detail.cause === 'move' && !detail.guest) results.record(element.game, false);
  });
  element.addEventListener('game-won', ({ detail }) => {
    if (!detail.guest) results.record(element.game, true);
  });
  subscribeToLanguage(() => draw(results.all));
}
