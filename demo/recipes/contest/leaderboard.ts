import { NoServer, request } from '../api.js';
import { find } from '../page.js';

interface Leaderboard {
  readonly entries: { readonly name: string; readonly score: number }[];
}

const RETRY_MS = 3000;
/** A timer of over 24 days overflows, and may fire at once. */
const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;

let retry: number | undefined;
/**
 * A Wi-Fi sign-in page looks like a host with no back end, so retry that too, less and less often.
 */
let noServerWaitMs = RETRY_MS / 2;

/** Shows the top ten, and marks the player's own place. After a failure, it tries again by itself. */
export async function showLeaderboard(ownRank?: number): Promise<void> {
  clearTimeout(retry);
  try {
    draw(await request<Leaderboard>('GET', 'leaderboard'), ownRank);
    find('#no-server').hidden = find('#no-leaderboard').hidden = true;
  } catch (error) {
    const hasServer = !(error instanceof NoServer);
    find('#no-server').hidden = hasServer;
    find('#no-leaderboard').hidden = !hasServer;
    // Another request may have failed meanwhile.
    clearTimeout(retry);
    const waitMs = hasServer ? RETRY_MS : (noServerWaitMs *= 2);
    retry = window.setTimeout(() => showLeaderboard(ownRank), Math.min(waitMs, LONGEST_WAIT_MS));
  }
}

function draw({ entries }: Leaderboard, ownRank?: number): void {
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
