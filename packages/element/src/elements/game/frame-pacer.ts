import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Frames can stop without notice, as in a frame that is scrolled out of view. */
const LONGEST_WAIT_MS = 100;

/** Lets a burst of moves share one render, in the frame that would first have shown them. */
export class FramePacer implements ReactiveController {
  readonly #host: HTMLElement;
  #finish?: () => void;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#finish?.();
  }

  /** Settles in the next frame, or sooner where none is coming. */
  nextFrame(): Promise<void> {
    const { isConnected, ownerDocument } = this.#host;
    const ownWindow = ownerDocument.defaultView;
    return new Promise((resolve) => {
      if (!ownWindow || !isConnected || ownerDocument.hidden) return resolve();
      const finish = (): void => {
        ownWindow.cancelAnimationFrame(frame);
        clearTimeout(timer);
        this.#finish = undefined;
        resolve();
      };
      const frame = ownWindow.requestAnimationFrame(finish);
      const timer = setTimeout(finish, LONGEST_WAIT_MS);
      this.#finish = finish;
    });
  }
}
