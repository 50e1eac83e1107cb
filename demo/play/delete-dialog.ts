// Asks before one game or all are deleted, and offers an export first.

import { html, nothing, type TemplateResult } from 'lit';
import { openHistory, type PlayedGame } from 'tile-merge-game/history';
import { translate } from '../text/later-text.js';
import { exportGames } from './backup.js';
import { deleteOldKeys } from './old-keys.js';
import { state, update } from './state.js';

const close = (): void => document.querySelector('dialog')?.close();

async function erase(game?: PlayedGame): Promise<void> {
  try {
    await (game ? openHistory().remove(game) : openHistory().clear());
  } catch {
    return update({ outcome: { text: 'deleteFailed' } });
  }
  deleteOldKeys(game);
  close();
}

export default function deleteDialog(): TemplateResult {
  const game = state.toDelete === 'all' ? undefined : state.toDelete;
  const question = game
    ? translate('deleteOne', { score: game.score })
    : translate('deleteAll', { count: openHistory().games().length });
  return html`<div class="stack">
    <p>${question} ${game?.day ? translate('deleteDaily') : nothing}</p>
    <p class="note">${translate('deleteExport')}</p>
    <div class="buttons">
      <button class="button" data-once @click=${exportGames}>${translate('export')}</button>
      <button class="button" data-once @click=${close}>${translate('cancel')}</button>
      <button id="confirm-delete" class="button danger" data-once @click=${() => erase(game)}>
        ${translate('delete')}
      </button>
    </div>
    <p class="status" role="status">${state.outcome ? translate(state.outcome.text) : nothing}</p>
  </div>`;
}
