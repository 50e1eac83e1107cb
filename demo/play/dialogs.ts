import type { TileMergeGame } from '../../packages/element/src/index.js';

/** Whether the click was on the dialog's backdrop, which counts as the dialog itself. */
function isOnBackdrop(dialog: HTMLDialogElement, { target, x, y }: MouseEvent): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

/** Closes any dialog, and brings the board into view with the keys on it. */
export function returnToGame(game: TileMergeGame): void {
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  scrollTo(0, 0);
  game.focus({ preventScroll: true });
}

export function setUpDialogs(game: TileMergeGame): void {
  let usesPointer = false;
  addEventListener('pointerdown', () => (usesPointer = true), { capture: true });
  addEventListener('keydown', () => (usesPointer = false), { capture: true });

  for (const dialog of document.querySelectorAll('dialog')) {
    // A drag that selects text may end on the backdrop, so the press has to begin there too.
    let wasPressedOutside = false;
    dialog.addEventListener('pointerdown', (event) => {
      wasPressedOutside = isOnBackdrop(dialog, event);
    });
    dialog.addEventListener('click', (event) => {
      if (wasPressedOutside && isOnBackdrop(dialog, event)) dialog.close();
    });
    // Focus returns to the button that opened the dialog, where Space would open it again.
    dialog.addEventListener('close', () => {
      const isOnOpener = document.activeElement?.matches('[aria-haspopup]');
      if (usesPointer && isOnOpener) game.focus({ preventScroll: true });
    });
  }
}
