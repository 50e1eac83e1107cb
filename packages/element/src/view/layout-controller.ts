import type { LitElement, ReactiveController } from 'lit';
import { chooseLayout, type Layout } from './layout.js';
import { adaptToPage } from './page-defaults.js';

/** The window's height shrinks the board no further, so a frame that fits its content keeps a game. */
const LEAST_BOARD = 220;
/** Too little to scroll, but enough for the host to grow by when its `max-height` is raised. */
const SLACK_PX = 0.05;
// On a board of fewer em than these, an overlay needs the room of the header too.
const SMALL_STACKED = 15;
const SMALL_WIDE = 26;

/** What the templates need to know of the layout. */
export interface Measurements {
  /** The board's side in pixels, or 0 until the game is first shown. */
  readonly boardPx: number;
  readonly tileFont: string;
  readonly hasHelp: boolean;
  readonly overlayHidesHeader: boolean;
}

function contentHeightOf(element: HTMLElement): number {
  const { height, boxSizing, paddingTop, paddingBottom } = getComputedStyle(element);
  const borders = element.offsetHeight - element.clientHeight;
  const edges = borders + parseFloat(paddingTop) + parseFloat(paddingBottom);
  return parseFloat(height) - (boxSizing === 'border-box' ? edges : 0);
}

function applyLayout(frame: HTMLElement, layout: Layout, em: number): void {
  const { isWide, dropped, scale, rows, board } = layout;
  frame.className = `frame fitted dropped-${dropped}`;
  frame.classList.toggle('wide', Boolean(isWide));
  frame.classList.toggle('small', board < (isWide ? SMALL_WIDE : SMALL_STACKED) * em * scale);
  frame.style.setProperty('--_scale', `${scale}`);
  frame.style.setProperty('--_rows', `${rows}px`);
  frame.style.setProperty('--_board', `${Math.max(0, board)}px`);
}

function clearLayout(frame: HTMLElement): undefined {
  frame.className = 'frame';
  frame.style.cssText = '';
}

/** Fits the game to the box, the window and the font that the page gives it. */
export class LayoutController implements ReactiveController {
  measurements: Measurements = {
    boardPx: 0,
    tileFont: '',
    hasHelp: true,
    overlayHidesHeader: false,
  };

  readonly #host: LitElement;
  readonly #onFirstShown: () => void;
  #view?: Window & typeof globalThis;
  #observer?: ResizeObserver;
  #sky?: HTMLElement;
  #frameRequest = 0;

  constructor(host: LitElement, onFirstShown: () => void) {
    this.#host = host;
    this.#onFirstShown = onFirstShown;
    host.addController(this);
  }

  hostUpdated(): void {
    const host = this.#host;
    const view = host.ownerDocument.defaultView;
    const sky = this.#find('.sky');
    if (!host.isConnected || !view?.ResizeObserver) return;
    if (this.#sky && !sky) this.#observer?.unobserve(this.#sky);
    const hasNewOverlay = sky && sky !== this.#sky;
    this.#sky = sky;
    if (this.#observer && !hasNewOverlay) return;

    this.hostDisconnected();
    this.#view = view;
    this.#observer = new view.ResizeObserver(this.#fitSoon);
    for (const element of [host, ...host.renderRoot.querySelectorAll('.measured')]) {
      this.#observer.observe(element);
    }
    view.addEventListener('resize', this.#fitSoon);
    this.#fit();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#view?.removeEventListener('resize', this.#fitSoon);
    this.#view?.cancelAnimationFrame(this.#frameRequest);
  }

  /** A size that changed inside an observer's callback would be reported to the page as an error. */
  readonly #fitSoon = (): void => {
    this.#view?.cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = this.#view?.requestAnimationFrame(() => this.#fit()) ?? 0;
  };

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector) as HTMLElement;
  }

  #fit(): void {
    const frame = this.#find('.frame');
    if (!frame.offsetWidth) return;
    adaptToPage(this.#host.renderRoot);
    const layout = this.#fitBox(frame);
    this.#placeBoardInSky();

    const before = this.measurements;
    const face = this.#find('.face');
    this.measurements = {
      boardPx: this.#find('.stage').offsetWidth,
      tileFont: getComputedStyle(face).fontFamily,
      hasHelp: !layout?.dropped,
      overlayHidesHeader: frame.classList.contains('small'),
    };
    const hasChanged = JSON.stringify(before) !== JSON.stringify(this.measurements);
    if (hasChanged) this.#host.requestUpdate();
    if (!before.boardPx) this.#onFirstShown();
  }

  /** Applies a layout and returns it, unless the natural one fits. */
  #fitBox(frame: HTMLElement): Layout | undefined {
    const host = this.#host;
    const game = this.#find('.game');
    const header = this.#find('[part=header]');
    const { style } = frame;
    clearLayout(frame);
    const naturalHeight = game.offsetHeight;
    const em = parseFloat(getComputedStyle(game).fontSize);
    const heightOf = (layout: Layout): number => {
      applyLayout(frame, layout, em);
      // Slotted content may be too wide for a narrow column.
      return header.scrollWidth > header.clientWidth + 1 && layout.isWide
        ? Infinity
        : game.offsetHeight;
    };

    const windowHeight = parseFloat(getComputedStyle(this.#find('.ruler')).maxHeight);
    const hasMaxHeight = getComputedStyle(host).maxHeight !== 'none';
    let wanted = hasMaxHeight ? naturalHeight : Math.floor(windowHeight);
    for (;;) {
      // The frame asks for a height, and the host's own height or max-height has the last word.
      wanted = Math.min(wanted, naturalHeight);
      clearLayout(frame);
      // Layouts that are being tried must not bring out a scroll bar, which would change the width.
      Object.assign(style, { height: `${wanted}px`, overflow: 'hidden' });
      const height = contentHeightOf(host);
      if (!(height < naturalHeight - 1)) return clearLayout(frame);

      const isClamped = Math.abs(height - wanted) > 0.5;
      style.height = `${height + (isClamped ? SLACK_PX : 0)}px`;
      const layout = chooseLayout(frame.offsetWidth, height, em, heightOf);
      applyLayout(frame, layout, em);
      style.setProperty('--_height', `${height}px`);
      style.overflow = '';
      if (isClamped || layout.board >= LEAST_BOARD) return layout;
      wanted += Math.max(1, LEAST_BOARD - Math.max(0, layout.board));
    }
  }

  /** Under an overlay the board steps back into the room that the panel leaves. */
  #placeBoardInSky(): void {
    const sky = this.#find('.sky');
    if (!sky) return;
    const overlay = this.#find('tm-overlay');
    const stage = this.#find('.stage');
    const { offsetWidth: width, offsetHeight: height } = sky;
    const x = sky.offsetLeft + width / 2;
    const half = stage.offsetWidth / 2;
    const side = Math.min(width, height, 2 * half);
    const values = {
      'sky-x': `${x}px`,
      'sky-y': `${height / 2}px`,
      'sky-side': `${side}px`,
      shrink: `${side / (2 * half)}`,
      shift: `${overlay.offsetLeft + x - stage.offsetLeft - half}px ${overlay.offsetTop + height / 2 - stage.offsetTop - half}px`,
    };
    for (const [name, value] of Object.entries(values)) {
      this.#find('.game').style.setProperty(`--_${name}`, value);
    }
  }
}
