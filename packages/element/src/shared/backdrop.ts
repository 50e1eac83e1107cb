/**
 * A click on the backdrop targets the dialog, as one on its padding does, so compare coordinates.
 */
function isOnBackdrop({ target, x, y }: MouseEvent, dialog: Element): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

/**
 * A modal dialog's `pointerdown` listener, which closes it on a click on its backdrop.
 * `closedby="any"` would also close it on the second half of the double click that opened it.
 */
export function closeOnBackdrop(press: PointerEvent): void {
  const dialog = press.currentTarget as HTMLDialogElement;
  const onClick = (click: MouseEvent): void => {
    if (isOnBackdrop(click, dialog)) dialog.close();
  };
  if (isOnBackdrop(press, dialog)) dialog.addEventListener('click', onClick, { once: true });
}
