import { request } from '../api.js';
import { find } from '../page.js';

interface Leaderboard {
  readonly entries: { readonly name: string; readonly score: number }[];
}

/** Fetches and shows the top ten, and marks the player's own place. */
export async function showLeaderboard(ownRank?: number): Promise<void> {
  const { entries } = await request<Leaderboard>('GET', 'leaderboard');
  const rows = entries.map(({ name, score }, index) => {
    const row = document.createElement('li');
    // A name is set as text, and <bdi> keeps a right-to-left one from reordering the row.
    row.appendChild(document.createElement('bdi')).textContent = name;
    row.appendChild(document.createElement('b')).textContent = score.toLocaleString('en');
    if (index + 1 === ownRank) row.setAttribute('aria-current', 'true');
    return row;
  });
  find('#leaderboard').replaceChildren(...rows);
  find('#no-entries').hidden = rows.length > 0;
}
