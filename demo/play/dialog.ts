import { html, nothing, type TemplateResult } from 'lit';
import { CLOSE_ICON, closeOnBackdrop, icon } from 'tile-merge-game/page';
import { translate } from '../text/page-text.js';
import { gameOnShow } from './game-on-show.js';
import { enterDialog, focusScreen, leaveDialog } from './navigation.js';
import { loadOrWarn, state, update } from './state.js';

const DIALOGS = {
  settings: () => import('./settings-dialog.js'),
  share: () => import('./share-dialog.js'),
  delete: () => import('./delete-dialog.js'),
};

/** Gives the listener for a button that opens a dialog. */
export const openDialog =
  (title: keyof typeof DIALOGS) =>
  async ({ detail }: MouseEvent): Promise<void> => {
    const loaded = await loadOrWarn(DIALOGS[title]());
    if (!loaded) return;
    await enterDialog();
    // Closing the dialog returns focus to where it is now. Make that the game after a click, and on
    // the title screen, which says to press Space.
    if (detail || gameOnShow()?.phase === 'title') focusScreen();
    await update({ dialog: { title, template: loaded.default }, outcome: undefined });
    // Open it here and not in each render, which would reopen a dialog whose `close` event is
    // pending.
    document.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
  };

function onClose(): void {
  void update({ dialog: undefined, outcome: undefined });
  void leaveDialog();
}

export function dialogTemplate(): TemplateResult | typeof nothing {
  if (!state.dialog) return nothing;
  return html`<dialog
    class="card"
    aria-labelledby="dialog-heading"
    @pointerdown=${closeOnBackdrop}
    @close=${onClose}
  >
    <form class="dialog-header" method="dialog">
      <h2 id="dialog-heading">${translate(state.dialog.title)}</h2>
      <button class="button icon" aria-label=${translate('close')} data-once>
        ${icon(CLOSE_ICON)}
      </button>
    </form>
    ${state.dialog.template()}
  </dialog>`;
}
