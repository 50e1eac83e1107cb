// Asks before one game or all are deleted, and offers an export first.

import { html, nothing, type TemplateResult } from 'lit';
import { openHistory, type PlayedGame } from 'tile-merge-game/history';
import { translate } from '../text/later-text.js';
import { exportGames } from './backup.js';
import { focusScreen } from './navigation.js';
import { deleteOldKeys } from './old-keys.js';
import { state, update } from './state.js';

const close = (): void => document.querySelector('dialog')?.close();

/**
 * The history deletes only the saves of the games that it keeps, so the others are deleted here.
 */
function deleteEverySave(): void {
  for (const storageKey of ['', 'unranked'])
    Object.assign(document.createElement('tile-merge-game'), { storageKey }).clearSaved();
}

async function erase(game?: PlayedGame): Promise<void> {
  const history = openHistory();
  // Storage may be slow, and Cancel could no longer stop the deletion.
  document.querySelector('dialog .buttons')?.toggleAttribute('inert', true);
  try {
    await (game ? history.remove(game) : history.clear());
  } catch {
    await update({ outcome: { text: 'deleteFailed' } });
    return document.querySelector<HTMLElement>('dialog button')?.focus();
  }
  deleteOldKeys(game);
  if (!game) deleteEverySave();
  close();
  // The button that opened the dialog has gone.
  focusScreen();
}

export default function deleteDialog(): TemplateResult {
  if (state.outcome) return html`<p role="alert">${translate(state.outcome.text)}</p>`;
  const game = state.toDelete === 'all' ? undefined : state.toDelete;
  const question = game
    ? translate('deleteOne', { score: game.score })
    : translate('deleteAll', { count: openHistory().games().length });
  const others = game?.otherLines.length;
  return html`<div class="stack">
    <p>
      ${question} ${others ? translate('deleteOthers', { count: others }) : nothing}
      ${game?.day ? translate('deleteDaily') : nothing}
    </p>
    <p class="note">${translate('deleteExport')}</p>
    <div class="buttons">
      <button class="button" data-once @click=${exportGames}>${translate('export')}</button>
      <button class="button" data-once @click=${close}>${translate('cancel')}</button>
      <button id="confirm-delete" class="button danger" data-once @click=${() => erase(game)}>
        ${translate('delete')}
      </button>
    </div>
  </div>`;
}
