import { html, nothing, type TemplateResult } from 'lit';
import { MAX_BACKUP_MEGABYTES, openHistory } from 'tile-merge-game/history';
import { dateAt } from 'tile-merge-game/page';
import { write } from '../page/storage.js';
import type { TextKey } from '../text/en.js';
import { translate } from '../text/later-text.js';
import { changeSettings } from './appearance.js';
import { adoptProgress, storedProgress } from './learn/progress.js';
import { adoptSettings, chosenSettings } from './settings.js';
import { state, update } from './state.js';

const PROBLEMS = {
  foreign: 'importForeign',
  damaged: 'importDamaged',
  newer: 'importNewer',
  'too-large': 'importTooLarge',
} satisfies Record<string, TextKey>;

export async function exportGames(): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    await openHistory().export({ ...chosenSettings(), ...storedProgress() }),
  );
  link.download = `tile-merge-${dateAt(Date.now())}.json`;
  link.click();
  // A player who has just exported need not be offered a backup.
  write('backup-offered', `${Date.now()}`);
}

/** Returns the text that says how it went. */
async function importGames(file: File): Promise<TextKey> {
  const history = openHistory();
  const result = await history.import(file);
  if (!result.ok) return PROBLEMS[result.error.code];
  adoptSettings(result.settings);
  const done = adoptProgress(result.settings) ? 'importedPuzzles' : 'imported';
  changeSettings(chosenSettings());
  return history.isFailing ? 'importNoRoom' : done;
}

async function onFileChosen({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement;
  const [file] = input.files ?? [];
  // Otherwise choosing the same file again would fire no event.
  input.value = '';
  void update({ outcome: undefined });
  if (file) void update({ outcome: { text: await importGames(file) } });
}

export function backupSection(deleteButton: TemplateResult): TemplateResult {
  const chooseFile = (): void => document.getElementById('import-file')?.click();
  return html`<section class="backup card stack" aria-labelledby="backup-heading">
    <h2 id="backup-heading">${translate('backup')}</h2>
    <p class="note">${translate('backupAbout')} ${translate('backupPuzzles')}</p>
    <div class="buttons">
      <button class="button primary" data-once @click=${exportGames}>${translate('export')}</button>
      <button class="button" @click=${chooseFile}>${translate('import')}</button>
    </div>
    ${deleteButton}
    <input
      id="import-file"
      type="file"
      accept=".json,application/json"
      hidden
      @change=${onFileChosen}
    />
    <p class="status" role="status">
      ${
        state.outcome && !state.dialog
          ? translate(state.outcome.text, { megabytes: MAX_BACKUP_MEGABYTES })
          : nothing
      }
    </p>
  </section>`;
}
