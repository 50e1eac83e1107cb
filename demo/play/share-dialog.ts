// Offers a result to post and, as a separate choice, a link with every move.

import { html, nothing, type TemplateResult } from 'lit';
import { toRecord, type Game } from 'tile-merge-game/core';
import { copyText, shareText } from 'tile-merge-game/page';
import type { TextKey } from '../text/en.js';
import { translate } from '../text/later-text.js';
import { addressOf, MAX_MOVES, type Screen } from './address.js';
import { gameOnShow, winTimeText } from './game-on-show.js';
import { resultText } from './result-text.js';
import { state, update } from './state.js';

/** Chat programs commonly cut a message, or stop linking it, at about this length. */
const SAFE_LINK_LENGTH = 2000;

const pageLink = (): string => location.origin + location.pathname;

/** Shows a text that the browser refuses to send, for copying by hand. */
async function send(text: string, way: typeof copyText): Promise<void> {
  const outcome = await way(text);
  if (outcome === 'shared') return;
  if (outcome === 'copied') return update({ outcome: { text: 'copied' } });
  await update({ outcome: { text: 'copyByHand', uncopied: text } });
  const field = document.querySelector('textarea');
  field?.focus();
  field?.select();
}

/** Share, where the browser has a share sheet, and Copy. */
function buttons(text: string, shareLabel: TextKey, copyLabel: TextKey): TemplateResult {
  const button = (label: TextKey, way: typeof copyText): TemplateResult =>
    html`<button class="button" @click=${() => send(text, way)}>${translate(label)}</button>`;
  return html`<div class="buttons">
    ${'share' in navigator ? button(shareLabel, shareText) : nothing} ${button(copyLabel, copyText)}
  </div>`;
}

function resultSection(text: string): TemplateResult {
  return html`<section class="stack">
    <p id="share-text">${text.split('\n').map((line) => html`<span dir="auto">${line}</span>`)}</p>
    ${buttons(text, 'shareResult', 'copyResult')}
  </section>`;
}

function linkSection(
  screen: Screen,
  note: TextKey,
  shareLabel: TextKey,
  copyLabel: TextKey,
): TemplateResult {
  const link = pageLink() + addressOf(screen);
  const warning = html`<p class="note warning">
    ${translate('linkLong', { length: link.length })}
  </p>`;
  return html`<section class="stack">
    <p class="note">${translate(note)}</p>
    ${link.length > SAFE_LINK_LENGTH ? warning : nothing} ${buttons(link, shareLabel, copyLabel)}
  </section>`;
}

function recordSection(record: string, moves: number, move?: number): TemplateResult {
  if (moves > MAX_MOVES) return html`<p class="note warning">${translate('linkImpossible')}</p>`;
  return moves
    ? linkSection({ name: 'replay', record, move }, 'replayNote', 'shareReplay', 'copyReplay')
    : linkSection({ name: 'deal', record }, 'dealNote', 'shareDeal', 'copyLink');
}

const gameSection = (game: Game): TemplateResult => recordSection(toRecord(game), game.moves);

function sections(): TemplateResult[] {
  const { screen, recorded } = state;
  if (screen.name === 'analysis') return [linkSection(screen, 'positionNote', 'share', 'copyLink')];

  if (recorded && (screen.name === 'replay' || screen.name === 'review')) {
    const replay = recordSection(screen.record, recorded.moves, screen.move || undefined);
    if (screen.name === 'replay') return [replay];
    return [linkSection(screen, 'reviewNote', 'share', 'copyLink'), replay];
  }

  // Share the attempt that counts, even if a practice game is on the board.
  const daily = document.querySelector('tm-daily');
  if (daily) {
    const { record, moves } = daily.attempt ?? {};
    const result = resultSection(daily.resultText);
    return record && moves ? [result, recordSection(record, moves)] : [result];
  }

  const element = gameOnShow();
  if (!element) return [];
  const { game, guest } = element;
  if (guest || game.moves === 0 || screen.name !== 'classic') return [gameSection(game)];
  return [resultSection(resultText(game, pageLink(), winTimeText())), gameSection(game)];
}

export default function shareDialog(): TemplateResult {
  const { text, uncopied } = state.outcome ?? {};
  return html`<div class="sharing stack">${sections()}</div>
    <p id="share-status" class="status" role="status">${text ? translate(text) : nothing}</p>
    <textarea
      class="field"
      rows="3"
      dir="auto"
      aria-labelledby="share-status"
      readonly
      ?hidden=${!uncopied}
      .value=${uncopied ?? ''}
    ></textarea>`;
}
