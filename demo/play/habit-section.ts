// "What to work on" in Your games: one habit, from the recent games, and how it is going.

import { html, nothing, type TemplateResult } from 'lit';
import type { PlayedGame } from 'tile-merge-game/history';
import { habitToWorkOn, type WordedAdvice } from 'tile-merge-game/page';
import { translate } from '../text/later-text.js';
import { addressOf } from './address.js';
import { update } from './state.js';

const MOST_GAMES = 10;
/** The games are read in about a second. */
const MOST_MOVES = 20_000;
const TRENDS = { better: 'habitBetter', same: 'habitSame', worse: 'habitWorse' } as const;

interface Answer {
  readonly question: string;
  /** It is missing while the worker is at it. */
  advice?: WordedAdvice | 'none' | 'failed';
}

let latest: Answer | undefined;

/** Oldest first, from games that are newest first. */
function recentRecords(games: readonly PlayedGame[]): string[] {
  const records: string[] = [];
  let movesLeft = MOST_MOVES;
  for (const game of games) {
    if (records.length === MOST_GAMES) break;
    if (!game.moves || game.moves > movesLeft || !game.record) continue;
    movesLeft -= game.moves;
    records.unshift(game.record);
  }
  return records;
}

function adviceOn(records: readonly string[]): Answer['advice'] {
  const question = [document.documentElement.lang, ...records].join();
  if (latest?.question !== question) {
    const answer: Answer = (latest = { question });
    void habitToWorkOn(records)
      .then(
        (advice) => (answer.advice = advice ?? 'none'),
        () => (answer.advice = 'failed'),
      )
      .then(() => update());
  }
  return latest.advice;
}

function lesson(advice: WordedAdvice, records: readonly string[]): TemplateResult {
  const { habit, sentence, kept, outOf, trend, examples } = advice;
  const example = addressOf({ name: 'review', record: records[examples[0].game], habit });
  return html`<p class="advice">${sentence}</p>
    <i class="meter" .style=${`--share:${kept / outOf}`}></i>
    <p class="note">
      ${translate('habitKept', { kept, count: outOf })}
      <b>${translate(trend ? TRENDS[trend] : 'habitTooEarly')}</b>
    </p>
    <a class="button" href=${example}>${translate('habitExample')}</a>`;
}

export function habitSection(games: readonly PlayedGame[]): TemplateResult | typeof nothing {
  const records = recentRecords(games);
  if (!records.length) return nothing;
  const advice = adviceOn(records);
  const note = advice && translate(advice === 'failed' ? 'loadFailed' : 'habitNone');
  return html`<section
    class="habit card stack"
    aria-labelledby="habit-heading"
    aria-busy=${!advice}
  >
    <h2 id="habit-heading">${translate('workOn')}</h2>
    ${typeof advice === 'object' ? lesson(advice, records) : html`<p>${note ?? '…'}</p>`}
  </section>`;
}
