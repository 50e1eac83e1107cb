/** For so long after the attempt's last move, a tap or a key is still meant for the game. */
const GUARD_MS = 700;

/** A listener for the result, which comes up under a thumb that is still tapping or a key that is still held. */
export class EndingGuard {
  readonly capture = true;
  #endedAt = -Infinity;

  get hasJustEnded(): boolean {
    return performance.now() - this.#endedAt < GUARD_MS;
  }

  start(): void {
    this.#endedAt = performance.now();
  }

  handleEvent(event: KeyboardEvent | MouseEvent): void {
    const isMeantForGame =
      'key' in event
        ? /^(Arrow| )/.test(event.key) && (event.repeat || this.hasJustEnded)
        : event.detail > 0 && this.hasJustEnded;
    if (!isMeantForGame) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
