// "What to work on" in Your games: one habit, from the recent games, and how it is going.

import { html, nothing, type TemplateResult } from 'lit';
import type { PlayedGame } from 'tile-merge-game/history';
import { DONE_ICON, habitToWorkOn, icon, type WordedAdvice } from 'tile-merge-game/page';
import { translate } from '../text/later-text.js';
import { addressOf } from './address.js';
import { LESSONS } from './learn/lessons.js';
import { update } from './state.js';

const MOST_GAMES = 10;
/** This many moves can be analysed in about a second. */
const MOST_MOVES = 20_000;
/** The advice is compared with what it was so many games ago. */
const GAMES_AGO = [3, 10];
const RELAPSE_GAMES = 3;
const TRENDS = { better: 'habitBetter', same: 'habitSame', worse: 'habitWorse' } as const;

interface Advised {
  readonly now?: WordedAdvice;
  /** The games that it comes from. */
  readonly records: readonly string[];
  /** A habit that the earlier games needed, and the recent ones no longer do. */
  readonly learnt?: WordedAdvice;
}

interface Answer {
  readonly question: string;
  /** It is missing while the worker is at it. */
  advised?: Advised | 'failed';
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

const placeOf = (advice?: WordedAdvice): number =>
  advice ? LESSONS.findIndex(({ id }) => id === advice.habit) : Infinity;

async function advise(games: readonly PlayedGame[]): Promise<Advised> {
  const recent = recentRecords(games);
  const newest = recent.slice(-RELAPSE_GAMES);
  const earlier = GAMES_AGO.map((ago) =>
    recentRecords(games.slice(Math.min(ago, games.length - 1))),
  );
  const [overall, lately, last, ...before] = await Promise.all(
    [recent, newest, recent.slice(-1), ...earlier].map(habitToWorkOn),
  );
  // Prefer the newest games' advice if it is more basic, or earlier good games would hide a
  // relapse.
  const [now, records] = placeOf(lately) < placeOf(overall) ? [lately, newest] : [overall, recent];
  // Habits are advised in the lessons' order, so one that is passed over needs no more work.
  const firstNeeded = Math.min(placeOf(now), placeOf(last));
  return { now, records, learnt: before.find((advice) => placeOf(advice) < firstNeeded) };
}

function adviceOn(games: readonly PlayedGame[]): Answer['advised'] {
  const read = games.slice(0, MOST_GAMES + Math.max(...GAMES_AGO));
  const question = [document.documentElement.lang, ...read.map(({ record }) => record)].join();
  if (latest?.question !== question) {
    const answer: Answer = (latest = { question });
    void advise(read)
      .then(
        (advised) => (answer.advised = advised),
        () => (answer.advised = 'failed'),
      )
      .then(() => update());
  }
  return latest.advised;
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
    <div class="buttons">
      <a class="button" href=${example}>${translate('habitExample')}</a>
      <a class="button" href=${addressOf({ name: 'learn', lesson: habit })}
        >${translate('lesson')}</a
      >
    </div>`;
}

function content(advised: Answer['advised']): TemplateResult {
  if (!advised) return html`<p>…</p>`;
  if (advised === 'failed') return html`<p>${translate('loadFailed')}</p>`;
  const { now, records, learnt } = advised;
  return html`${now ? lesson(now, records) : html`<p>${translate('habitNone')}</p>`}
  ${
    learnt &&
    html`<p class="learnt note">
      ${icon(DONE_ICON)} <b>${translate('habitLearnt')}</b> ${learnt.sentence}
    </p>`
  }`;
}

export function habitSection(games: readonly PlayedGame[]): TemplateResult | typeof nothing {
  const readable = games.filter(({ moves, record }) => moves && moves <= MOST_MOVES && record);
  if (!readable.length) return nothing;
  const advised = adviceOn(readable);
  return html`<section
    class="habit card stack"
    aria-labelledby="habit-heading"
    aria-busy=${!advised}
  >
    <h2 id="habit-heading">${translate('workOn')}</h2>
    ${content(advised)}
  </section>`;
}
