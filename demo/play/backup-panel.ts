import { html, type TemplateResult } from 'lit';
import {
  MAX_MEGABYTES,
  readBackupFile,
  toBackupText,
  type BackupError,
} from '../data/backup-file.js';
import { collectBackup, mergeBackup } from '../data/backup.js';
import { today } from '../data/dates.js';
import { KEPT_DAILIES, KEPT_PER_SIZE, prune } from '../data/prune.js';
import { byId } from '../page/by-id.js';
import { isAllSaved } from '../page/storage.js';
import type { Texts } from '../text/en.js';
import { translate } from '../text/page-text.js';
import type { Modes } from './modes.js';
import { Setting } from './setting.js';

const PROBLEMS = {
  foreign: 'importForeign',
  damaged: 'importDamaged',
  newer: 'importNewer',
  'too-large': 'importTooLarge',
} satisfies Record<BackupError, keyof Texts>;

function exportFile(): void {
  const link = document.createElement('a');
  const file = new Blob([toBackupText(collectBackup())], { type: 'application/json' });
  link.href = URL.createObjectURL(file);
  link.download = `tile-merge-${today()}.json`;
  link.click();
}

/** Returns the text that says how it went. */
async function importFile(file: File, modes: Modes): Promise<keyof Texts> {
  const result = await readBackupFile(file);
  if (!result.ok) return PROBLEMS[result.error];
  mergeBackup(result.backup);
  prune(modes.date);
  Setting.reloadAll();
  if (!modes.game.guest) modes.resumeAttempt();
  return isAllSaved() ? 'imported' : 'importNoRoom';
}

export function backupPanel(
  modes: Modes,
  outcome: keyof Texts | undefined,
  showOutcome: (outcome?: keyof Texts) => void,
): TemplateResult {
  const fileInput = (): HTMLInputElement => byId('import-file', HTMLInputElement);
  async function onFileChosen(): Promise<void> {
    const [file] = fileInput().files ?? [];
    // Otherwise choosing the same file again would fire no event.
    fileInput().value = '';
    showOutcome();
    if (file) showOutcome(await importFile(file, modes));
  }
  return html`
    <p>${translate('backupAbout')}</p>
    <div class="buttons">
      <button class="button primary" @click=${exportFile}>${translate('export')}</button>
      <button class="button" @click=${() => fileInput().click()}>${translate('import')}</button>
    </div>
    <input
      id="import-file"
      type="file"
      accept=".json,application/json"
      hidden
      @change=${onFileChosen}
    />
    <p id="import-status" class="status" role="status">
      ${outcome && translate(outcome, { megabytes: MAX_MEGABYTES })}
    </p>
    <p class="note">${translate('keptRule', { games: KEPT_PER_SIZE, dailies: KEPT_DAILIES })}</p>
  `;
}
