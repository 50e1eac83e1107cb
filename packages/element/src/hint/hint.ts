import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Direction, Game } from '../../../core/src/index.js';
import { JSON_OBJECT } from '../host/attributes.js';
import { Language } from '../host/language.js';
import { PortableElement } from '../host/portable-element.js';
import { acceptedEntries } from '../text/entries.js';
import { fill, numberWriter, type Values } from '../text/format.js';
import type { TileMergeGame } from '../tile-merge-game.js';
import { themeStyles } from '../view/theme.styles.js';
import { createWarn } from '../warn.js';
import { Adviser } from './adviser.js';
import { Autoplay } from './autoplay.js';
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

const isText = (_: string, text: unknown): boolean => typeof text === 'string';

/**
 * Hint and Watch buttons, for the `actions` slot of a `<tile-merge-game>`.
 *
 * @tag tm-hint
 *
 * @csspart button - Every button.
 * @csspart primary - A button while it shows advice or stops the solver, in the accent colour.
 */
export class TileMergeHint extends PortableElement {
  static override styles = [themeStyles, hintStyles];

  static override properties = { messages: JSON_OBJECT };

  /**
   * Replaces any of the texts. Without it they come from the game's `messages`. The attribute takes JSON.
   * @attr messages
   */
  messages?: Partial<HintMessages>;

  readonly #warn = createWarn('tm-hint');
  readonly #language = new Language(this);
  readonly #adviser = new Adviser();
  /** The game whose renders this element follows. */
  #followed?: TileMergeGame;
  #seen?: Partial<Pick<TileMergeGame, 'phase' | 'messages'>>;
  #advice?: { readonly game: Game; readonly direction: Direction };
  #autoplay?: Autoplay;
  #speed = SPEEDS[0];

  /** Shows and announces the advised direction, without playing it. */
  hint(): void {
    const host = this.#playableGame();
    if (!host) return;
    this.stop();
    host.play();
    const { game } = host;
    // The status speaks only when it changes, so the same advice has to go before it comes again.
    this.#advice = undefined;
    this.requestUpdate();
    this.#adviser.ask(game.cells, (direction) => {
      this.#advice = direction && host.game === game ? { game, direction } : undefined;
      this.requestUpdate();
    });
  }

  /** Lets the solver play on from the current position, as a guest. */
  watch(): void {
    const game = this.#playableGame();
    if (!game || this.#autoplay) return;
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
    // This script may have come before the game's.
    void customElements.whenDefined('tile-merge-game').then(() => {
      if (!this.isConnected) return;
      this.#followed = this.closest('tile-merge-game') ?? undefined;
      if (!this.#followed) this.#warn('must stand inside a <tile-merge-game>');
      this.#followed?.addController(this.#follower);
      this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
    this.#adviser.close();
    this.#followed?.removeController(this.#follower);
    this.#followed = undefined;
  }

  protected override render(): TemplateResult {
    const game = this.#followed;
    if (this.#advice?.game !== game?.game) this.#advice = undefined;
    const direction = this.#advice?.direction;
    const isWatching = Boolean(this.#autoplay);
    const isOver = game?.phase === 'over';

    const write = numberWriter(this.#language.lang);
    const messages: HintMessages = {
      ...HINT_ENGLISH,
      ...acceptedEntries('messages', game?.messages, 'texts', isText, () => undefined),
      ...acceptedEntries('messages', this.messages, 'texts', isText, this.#warn),
    };
    const say = (key: keyof HintMessages, values: Values = {}): string =>
      fill(messages[key], values, write);
    const speed = `${write(this.#speed)}×`;

    return html`<div class="themed">
      <button
        class=${direction ? `primary ${direction}` : ''}
        part=${direction ? 'button primary' : 'button'}
        aria-disabled=${isOver}
        @click=${() => this.hint()}
      >
        ${icon(direction ? 'arrow' : 'bulb')}${say(direction ?? 'hint')}
      </button>
      <button
        class=${isWatching ? 'primary' : ''}
        part=${isWatching ? 'button primary' : 'button'}
        aria-disabled=${isOver}
        @click=${() => (isWatching ? this.stop() : this.watch())}
      >
        ${icon(isWatching ? 'stop' : 'play')}${say(isWatching ? 'hintStop' : 'hintWatch')}
      </button>
      <button
        class="speed"
        part="button"
        dir="ltr"
        title=${say('hintSpeed', { speed })}
        aria-label=${say('hintSpeed', { speed })}
        @click=${() => this.#nextSpeed()}
      >
        ${speed}
      </button>
      <div class="spoken" role="status">
        ${direction && say('hintAdvice', { direction: say(direction) })}
      </div>
    </div>`;
  }

  /** The game's texts can change with no event, but not with no render. */
  readonly #follower: ReactiveController = {
    hostUpdated: () => {
      const { phase, messages } = this.#followed ?? {};
      const isSame = phase === this.#seen?.phase && messages === this.#seen?.messages;
      if (this.#advice || !isSame) this.requestUpdate();
      this.#seen = { phase, messages };
    },
  };

  #playableGame(): TileMergeGame | undefined {
    const game = this.closest('tile-merge-game');
    return game?.phase && game.phase !== 'over' ? game : undefined;
  }

  #nextSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.requestUpdate();
  }
}
