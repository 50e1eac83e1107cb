import { html, nothing, render, type TemplateResult } from 'lit';
import { parseRecord, toRecord, type Game } from '../../packages/core/src/index.js';
import { isPractice, readDay } from '../data/days.js';
import { parseOwnRecord } from '../data/played-games.js';
import { byId } from '../page/by-id.js';
import { copy } from '../page/clipboard.js';
import { translate } from '../text/page-text.js';
import { gameLink } from './links.js';
import type { Modes } from './modes.js';
import { classicResult, dailyResult } from './result-text.js';

/** Chat programs commonly cut a message, or stop linking it, at about this length. */
const SAFE_LINK_LENGTH = 2000;

const status = byId('share-status', HTMLElement);
const field = byId('share-field', HTMLTextAreaElement);

async function copyOrShow(text: string): Promise<void> {
  const isCopied = await copy(text);
  status.textContent = translate(isCopied ? 'copied' : 'copyByHand');
  field.hidden = isCopied;
  field.value = text;
  if (isCopied) {
    status.scrollIntoView({ block: 'nearest' });
  } else {
    field.focus();
    field.select();
  }
}

async function shareOrCopy(text: string): Promise<void> {
  try {
    await navigator.share?.({ text });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!wasCancelled) await copyOrShow(text);
  }
}

/** Share, where the browser has a share sheet, and Copy. The first of them may be the main button. */
function buttons(
  text: string,
  shareLabel: string,
  copyLabel: string,
  isMain: boolean,
): TemplateResult {
  const choices = [{ label: copyLabel, send: copyOrShow }];
  if ('share' in navigator) choices.unshift({ label: shareLabel, send: shareOrCopy });
  return html`<div class="buttons">
    ${choices.map(
      ({ label, send }, index) =>
        html`<button
          class="button ${isMain && index === 0 ? 'primary' : ''}"
          @click=${() => send(text)}
        >
          ${label}
        </button>`,
    )}
  </div>`;
}

function resultSection(text: string, practice: boolean): TemplateResult {
  return html`<section class="stack">
    <pre id="share-text">
${text.split('\n').map((line) => html`<span dir="auto">${line}</span>`)}</pre>
    ${practice ? html`<p class="note">${translate('shareCounted')}</p>` : nothing}
    ${buttons(text, translate('shareResult'), translate('copyResult'), true)}
  </section>`;
}

function replaySection(game: Game, isMain: boolean): TemplateResult {
  const record = toRecord(game);
  // The friend's page opens the link with this same call, and its limit on moves.
  if (!parseRecord(record).ok)
    return html`<p class="note warning">${translate('linkImpossible')}</p>`;

  const link = gameLink(record);
  const warning = translate('linkLong', { length: link.length });
  return html`<section class="stack">
    <p class="note">${translate(game.moves ? 'replayNote' : 'dealNote')}</p>
    ${link.length > SAFE_LINK_LENGTH ? html`<p class="note warning">${warning}</p>` : nothing}
    ${
      game.moves
        ? buttons(link, translate('shareReplay'), translate('copyReplay'), isMain)
        : buttons(link, translate('shareDeal'), translate('copyDeal'), isMain)
    }
  </section>`;
}

function sections({ game: { game, guest }, date }: Modes): TemplateResult[] {
  if (date && !guest) {
    const result = resultSection(dailyResult(date), isPractice(game));
    const replayed = game.moves ? game : parseOwnRecord(readDay(date)?.attempt?.record);
    return replayed ? [result, replaySection(replayed, false)] : [result];
  }
  if (guest || game.moves === 0) return [replaySection(game, true)];
  return [resultSection(classicResult(game), false), replaySection(game, false)];
}

/** Offers a result to post and, as a separate choice, a link with every move. */
export function openShareDialog(modes: Modes): void {
  status.textContent = '';
  field.hidden = true;
  const content = byId('share-content', HTMLElement);
  render(sections(modes), content);
  byId('share-dialog', HTMLDialogElement).showModal();
  content.querySelector('button')?.focus();
}
