/** For so long after an ending, a swipe or a tap is still meant for the game that has ended. */
const POINTER_GUARD_MS = 1000;
const KEY_GUARD_MS = 500;

/** Keeps input that was on its way when the game ended from scrolling the page or pressing a button. */
export class EndingGuard {
  #endedAt = -Infinity;
  #tappedAt = -Infinity;

  constructor(host: HTMLElement) {
    host.addEventListener('click', (event) => this.#onClick(event), true);
  }

  get takesSwipes(): boolean {
    return performance.now() - this.#endedAt < POINTER_GUARD_MS;
  }

  get ignoresKeys(): boolean {
    return performance.now() - this.#endedAt < KEY_GUARD_MS;
  }

  noteEnding(): void {
    this.#endedAt = performance.now();
  }

  /** An ending's panel comes up where the direction buttons were, under a thumb that is still tapping. */
  #onClick(event: MouseEvent): void {
    const isIn = (selector: string): boolean =>
      (event.composedPath() as Element[]).some((node) => node.matches?.(selector));
    // A click that a key or a script makes has no count.
    if (!event.detail) return;
    if (isIn('[part=controls]')) this.#tappedAt = performance.now();
    if (isIn('tm-overlay') && performance.now() - this.#tappedAt < POINTER_GUARD_MS) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}
