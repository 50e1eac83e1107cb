// Scores that Try again left behind. They can be entered for as long as the server keeps them.
import { withStorage, guardPresses } from 'tile-merge-game/page';
import { Refusal } from '../api.js';
import { find } from '../page.js';
import { Attempt } from './attempt.js';
import { describeFailure, pointsOf, resultOf } from './texts.js';

/** Holds the attempts' ids, with spaces between. */
const EARLIER_KEY = 'tile-merge-example:earlier-attempts';
const LISTED_ROUNDS = 5;

const storedIds = (): string[] =>
  withStorage((storage) => storage.getItem(EARLIER_KEY)?.match(/\S+/g)) ?? [];

const bestFirst = (a: Attempt, b: Attempt): number => b.status.score - a.status.score;

function changeStoredIds(change: (ids: string[]) => string[]): void {
  const ids = [...new Set(change(storedIds()))];
  withStorage((storage) => storage.setItem(EARLIER_KEY, ids.join(' ')));
}

export class EarlierRounds {
  readonly #attempts = new Map<string, Attempt>();
  readonly #note = find('#earlier-note');

  constructor(onEntered: (rank?: number) => void) {
    find('#earlier form').addEventListener('submit', async (event) => {
      event.preventDefault();
      const attempt = this.#attempts.get((event.submitter as HTMLButtonElement).value);
      if (attempt && (await this.#enter(attempt))) onEntered(attempt.status.rank);
    });
    // The second click of a double click would enter the score that has moved up in the list.
    guardPresses(find('#earlier-scores'));
  }

  /** Returns whether it has a score to keep. */
  add(attempt: Attempt): boolean {
    const { id, rank, score } = attempt.status;
    if (rank || attempt.problem === 'unknown' || !(score || attempt.hasUnsentMoves)) return false;
    attempt.onOverruled = () => {};
    this.#attempts.set(id, attempt);
    changeStoredIds((ids) => [...ids, id]);
    this.#note.textContent = '';
    this.#show();
    return true;
  }

  /** Takes up those that an earlier visit or another tab left, but not the one on the board. */
  async resume(currentId?: string): Promise<void> {
    const ids = new Set([...storedIds(), ...this.#attempts.keys()]);
    // The current round's id stays in storage, since another tab may have left that round already.
    if (currentId) for (const each of [ids, this.#attempts]) each.delete(currentId);
    for (const id of ids) {
      try {
        const attempt = this.#attempts.get(id);
        await attempt?.refresh();
        const known = attempt ?? (await Attempt.resume(id));
        if (known.status.rank) this.#remove(id);
        else this.#attempts.set(id, known);
      } catch (error) {
        if (error instanceof Refusal) this.#remove(id);
      }
    }
    this.#show();
  }

  /** The last moves of a round may still be on their way. */
  async sendMoves(): Promise<void> {
    for (const attempt of this.#attempts.values()) {
      if (!attempt.hasUnsentMoves) continue;
      await attempt.sendMoves();
      this.#show();
    }
  }

  /** The newest score and the best of the others, best first. The rest move up as those are sent. */
  get #listed(): Attempt[] {
    const ids = storedIds();
    const rounds = [...this.#attempts.values()]
      .filter(({ status }) => status.score)
      .sort((a, b) => ids.indexOf(a.status.id) - ids.indexOf(b.status.id));
    const newest = rounds.splice(-1);
    return [...newest, ...rounds.sort(bestFirst)].slice(0, LISTED_ROUNDS).sort(bestFirst);
  }

  async #enter(attempt: Attempt): Promise<boolean> {
    try {
      await attempt.enter(find<HTMLInputElement>('#earlier-name').value);
      this.#remove(attempt.status.id);
      this.#note.textContent = resultOf(attempt, attempt.status.score);
    } catch (error) {
      this.#note.textContent = describeFailure(error);
    }
    this.#show();
    this.#note.focus({ preventScroll: true });
    return Boolean(attempt.status.rank);
  }

  #remove(id: string): void {
    this.#attempts.delete(id);
    changeStoredIds((ids) => ids.filter((each) => each !== id));
  }

  #show(): void {
    const buttons = this.#listed.map(({ status: { id, score } }) =>
      Object.assign(document.createElement('button'), {
        value: id,
        textContent: `Send ${pointsOf(score)}`,
      }),
    );
    const list = find('#earlier-scores');
    // Drawing the same list again would take the focus from its button.
    const isSame = buttons.every((button, index) => button.isEqualNode(list.children[index]));
    if (!isSame || buttons.length !== list.children.length) list.replaceChildren(...buttons);
    find('#earlier form').hidden = !buttons.length;
    find('#earlier').hidden = !buttons.length && !this.#note.textContent;
  }
}
