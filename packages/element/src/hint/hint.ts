import { html, type TemplateResult } from 'lit';
import type { Direction, Game } from '../../../core/src/index.js';
import { JSON_OBJECT } from '../host/attributes.js';
import { BaseElement } from '../host/base-element.js';
import { TextsController } from '../text/texts-controller.js';
import type { TileMergeGame } from '../tile-merge-game.js';
import { themeStyles } from '../view/theme.styles.js';
import { createWarn } from '../warn.js';
import { Adviser } from './adviser.js';
import { Autoplay, canPlay, loadCopyAsGuest } from './autoplay.js';
import { hintStyles } from './hint.styles.js';
import { HINT_ENGLISH, type HintMessages } from './messages.js';

const SPEEDS = [1, 2, 4, 16];

const ICONS = {
  bulb: 'M7.5 14c0-3-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 3.5-3 6.5zM8 18h4',
  arrow: 'M10 17V3M4 9l6-6 6 6',
  play: 'M5 3v14l11-7z',
  stop: 'M5 5h10v10H5z',
};

const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**
 * Hint and Watch buttons, for the `actions` slot of a `<tile-merge-game>`.
 *
 * @tag tm-hint
 *
 * @csspart button - Every button.
 * @csspart primary - A button while it shows advice or stops the solver, in the accent colour.
 */
export class TileMergeHint extends BaseElement {
  static override styles = [themeStyles, hintStyles];

  static override properties = { messages: JSON_OBJECT };

  /**
   * Replaces any of the texts. Without it they come from the game's `messages`. The attribute takes JSON.
   * @attr messages
   */
  messages?: Partial<HintMessages>;

  readonly #warn = createWarn('tm-hint');
  readonly #texts = new TextsController(this, HINT_ENGLISH, this.#warn, () => this.#game?.messages);
  readonly #adviser = new Adviser();
  /** The game that this element stands in, once that is defined. */
  #game?: TileMergeGame;
  #connection?: AbortController;
  #advice?: { readonly game: Game; readonly direction: Direction };
  #autoplay?: Autoplay;
  #speed = SPEEDS[0];

  /** Shows and announces the advised direction, without playing it. */
  hint(): void {
    const element = this.#playableGame();
    if (!element) return;
    this.stop();
    element.play();
    const { game } = element;
    // The status speaks only when it changes, so the same advice has to go before it comes again.
    this.#advice = undefined;
    this.requestUpdate();
    this.#adviser.ask(game.cells, (direction) => {
      this.#advice = direction && { game, direction };
      this.requestUpdate();
    });
  }

  /** Lets the solver play on from the current position, as a guest. */
  watch(): void {
    const game = this.#playableGame();
    if (!game || this.#autoplay) return;
    if (!game.guest) loadCopyAsGuest(game);
    const onStop = (): void => {
      this.#autoplay = undefined;
      this.requestUpdate();
    };
    this.#autoplay = new Autoplay(game, this, this.#adviser, () => this.#speed, onStop);
    this.requestUpdate();
  }

  /** Stops the solver's play. Its game stays on the board. */
  stop(): void {
    this.#autoplay?.stop();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // This script may have come before the game's.
    void customElements.whenDefined('tile-merge-game').then(() => {
      if (!signal.aborted) this.#subscribe(signal);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
    this.#adviser.close();
    this.#connection?.abort();
    this.#game = undefined;
  }

  protected override willUpdate(): void {
    const game = this.#game;
    if (!game || !canPlay(game) || this.#advice?.game !== game.game) this.#advice = undefined;
  }

  protected override render(): TemplateResult {
    const { localizer } = this.#texts;
    const direction = this.#advice?.direction;
    const isWatching = Boolean(this.#autoplay);
    const isDisabled = Boolean(this.#game && !canPlay(this.#game));
    const speed = `${localizer.grouped(this.#speed)}×`;

    return html`<div class="themed">
      <button
        class=${direction ? `primary ${direction}` : ''}
        part=${direction ? 'button primary' : 'button'}
        aria-disabled=${isDisabled}
        @click=${() => this.hint()}
      >
        ${icon(direction ? 'arrow' : 'bulb')}${localizer.html(direction ?? 'hint')}
      </button>
      <button
        class=${isWatching ? 'primary' : ''}
        part=${isWatching ? 'button primary' : 'button'}
        aria-disabled=${isDisabled}
        @click=${() => (isWatching ? this.stop() : this.watch())}
      >
        ${icon(isWatching ? 'stop' : 'play')}${localizer.html(isWatching ? 'hintStop' : 'hintWatch')}
      </button>
      <button
        class="speed"
        part="button"
        dir="ltr"
        translate="no"
        lang=${localizer.langOf('hintSpeed')}
        title=${localizer.text('hintSpeed', { speed })}
        aria-label=${localizer.text('hintSpeed', { speed })}
        @click=${() => this.#nextSpeed()}
      >
        ${speed}
      </button>
      <div class="spoken" role="status">
        ${direction && localizer.html('hintAdvice', { direction: localizer.text(direction) })}
      </div>
    </div>`;
  }

  #subscribe(signal: AbortSignal): void {
    const game = this.closest('tile-merge-game');
    if (!game) return this.#warn('must stand inside a <tile-merge-game>');
    const onSettingsChange = (): void => {
      if (game.paused) this.stop();
      this.requestUpdate();
    };
    const dropAdvice = (): void => {
      if (this.#advice) this.requestUpdate();
    };
    this.#game = game;
    game.addEventListener('game-settings-change', onSettingsChange, { signal });
    game.addEventListener('phase-change', () => this.requestUpdate(), { signal });
    game.addEventListener('game-change', dropAdvice, { signal });
    onSettingsChange();
  }

  #playableGame(): TileMergeGame | undefined {
    const game = this.closest('tile-merge-game');
    return game && canPlay(game) ? game : undefined;
  }

  #nextSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.requestUpdate();
  }
}
