// The reader's game under way and their list of games, on whichever device they were played.
import type { TileMergeGame } from 'tile-merge-game';
import type { GameHistory, GameLine, PlayedGame } from 'tile-merge-game/history';
import { guardPresses } from 'tile-merge-game/page';
import { find } from '../page.js';
import type { LastPlay } from './last-play.js';

/** A board that was played more recently than this is never replaced. */
const IDLE_MS = 30_000;
const LISTED_GAMES = 6;

const countOf = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** `resume` follows the game on the board. This also follows the reader to another game. */
export function followLatestGame(
  history: GameHistory,
  game: TileMergeGame,
  lastPlay: LastPlay,
): void {
  game.addEventListener('game-change', ({ detail }) => {
    if (detail.cause !== 'restore') lastPlay.note();
  });
  let followed: string | undefined;
  history.addEventListener('import', () => {
    const { record, over, played = 0 } = history.games().find(({ day }) => !day) ?? {};
    const isNews = record !== followed && played > lastPlay.chosenAt;
    followed = record;
    if (record && isNews && !over && Date.now() - lastPlay.at > IDLE_MS) game.restore(record);
  });
}

function itemOf(deal: PlayedGame, line: GameLine, playOn?: () => void): HTMLLIElement {
  const item = find<HTMLTemplateElement>('#game-item').content.cloneNode(true) as HTMLElement;
  const [score, details, button] = item.querySelectorAll<HTMLElement>('b, small, button');
  const when = new Date(deal.day ? `${deal.day.date}T12:00` : deal.played);
  const date = when.toLocaleDateString('en', { month: 'short', day: 'numeric' });
  score.textContent = countOf(line.score, 'point');
  details.textContent = [
    line !== deal ? 'Same deal' : deal.day ? `Daily, ${date}` : date,
    countOf(line.moves ?? 0, 'move'),
    line.over ? 'Finished' : 'Unfinished',
  ].join(' · ');
  button.hidden = !playOn;
  button.setAttribute('aria-label', `Continue the game of ${score.textContent}`);
  button.onclick = playOn ?? null;
  const [row] = item.children as Iterable<HTMLLIElement>;
  row.classList.toggle('other', line !== deal);
  return row;
}

/** Lists the latest games with every line of each, so that the reader can go on with any of them. */
export function listGames(history: GameHistory, game: TileMergeGame, showGame: () => void): void {
  const [list, count] = [find('#games'), find('#count')];
  const draw = (): void => {
    const games = history.games();
    const items = games.slice(0, LISTED_GAMES).flatMap((deal) =>
      [deal, ...deal.otherLines].map((line) => {
        const { record = '', over } = line;
        const playOn = (): void => {
          game.restore(record);
          game.play();
          showGame();
        };
        return itemOf(deal, line, deal.day || over || record === game.record ? undefined : playOn);
      }),
    );
    // Drawing the same list again would take the focus from its button.
    const isSame = (item: Element, at: number): boolean => item.isEqualNode(list.children[at]);
    if (items.length !== list.children.length || !items.every(isSame))
      list.replaceChildren(...items);
    count.textContent = games.length
      ? `${countOf(games.length, 'game')} in your account`
      : 'Your games will be listed here.';
  };
  // The second click of a double click would otherwise reopen the game that the first one replaced.
  guardPresses(list);
  history.addEventListener('change', draw);
  game.addEventListener('game-change', ({ detail }) => detail.cause === 'move' || draw());
  draw();
}
