const DOUBLE_CLICK_MS = 500;
const SAME_SPOT_PX = 24;

/** What puts something else under the pointer when it is clicked. */
const CHANGES_THE_PAGE = 'a[href^="#"], [aria-haspopup], [data-leaves]';

/** Keeps the second half of a double click from hitting whatever the first has brought up. */
export function guardAgainstDoubleClicks(): void {
  let guard: AbortController | undefined;

  addEventListener('click', (first) => {
    // A click that a key makes has no count.
    if (!first.detail || !(first.target as Element).closest(CHANGES_THE_PAGE)) return;
    guard?.abort();
    guard = new AbortController();

    function ignore(event: MouseEvent | TouchEvent): void {
      if (event.timeStamp - first.timeStamp > DOUBLE_CLICK_MS) return guard?.abort();
      const { clientX, clientY } = 'touches' in event ? event.touches[0] : event;
      if (Math.hypot(clientX - first.clientX, clientY - first.clientY) > SAME_SPOT_PX) return;
      event.preventDefault();
      event.stopPropagation();
    }
    for (const type of ['pointerdown', 'touchstart', 'mousedown', 'click'] as const) {
      addEventListener(type, ignore, { capture: true, passive: false, signal: guard.signal });
    }
  });
}
