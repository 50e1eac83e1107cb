import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Direction, Game } from '../../../../core/src/index.js';
import { DIRECTIONS } from '../../../../core/src/internal.js';
import { flag, JSON_OBJECT } from '../../shared/attributes.js';
import { BaseElement } from '../../shared/base-element.js';
import { ARROW, BULB, icon, PLAY, STOP } from '../../shared/icons.js';
import { speedButton } from '../../shared/speed.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import type { TileMergeGame } from '../game/index.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import { WorkerClient } from '../../shared/worker/client.js';
import { Autoplay, canPlay } from './autoplay.js';
import { hintStyles } from './hint.styles.js';
import { HINT_ENGLISH, type HintMessages } from './messages.js';

type Daily = Element & { readonly attemptOver?: boolean };
type Label = keyof HintMessages;

/** Hints are off in a daily game until its attempt is over, and while `<tm-daily>` is loading. */
function isBarred(game?: TileMergeGame): boolean {
  const daily = game?.closest<Daily>('tm-daily');
  return Boolean(daily && !daily.attemptOver);
}

/**
 * Adds two buttons to a game: Hint shows the best move, and Watch lets the solver play. Put it in
 * the `actions` slot of a `<tile-merge-game>`.
 *
 * @tag tm-hint
 *
 * @csspart button - Every button.
 * @csspart primary - The Hint button while it shows a direction, and the Stop button. Both are in the accent colour.
 * @csspart note - The line that says that the solver is playing a copy of the game, or that the solver failed.
 *
 * @cssprop [--tm-accent=light-dark(#4b2fc9, #ffb347)] - The colour of the focus ring, and of a button that has the part `primary`.
 * @cssprop --tm-on-accent
 * @cssprop --tm-surface
 * @cssprop --tm-text
 * @cssprop [--tm-radius=0.75em] - The corner radius of buttons. It must be a length, so write `0px` and not `0`.
 */
export class TileMergeHint extends BaseElement {
  static override styles = [themeStyles, hintStyles];

  static override properties = {
    for: { reflect: true },
    noWatch: flag('no-watch'),
    messages: JSON_OBJECT,
  };

  /**
   * The `id` of the game to give hints for. Set it when this element is outside the game. Default:
   * The game that contains this element.
   */
  for?: string;
  /** Removes the Watch button and its speed button. */
  noWatch = false;
  /**
   * Your own texts, by message key. A key that you leave out is looked up in the game's `messages`.
   * The attribute takes JSON.
   */
  messages?: Partial<HintMessages>;

  readonly #warn = createWarn('tm-hint');
  readonly #texts = new TextsController(this, HINT_ENGLISH, this.#warn, () => this.#game?.messages);
  readonly #solver = new WorkerClient(() => import('../../shared/worker/solver.worker.js'));
  /** The game that this element gives hints for, once `<tile-merge-game>` is defined. */
  #game?: TileMergeGame;
  #subscription?: AbortController;
  /** The hint that was last asked for. It has no direction until the solver answers. */
  #advice?: { readonly game: Game; readonly question: AbortController; direction?: Direction };
  #autoplay?: Autoplay;
  #speed = 1;
  #hasFailed = false;

  /**
   * Asks the solver for the best move, then draws it on the board and announces it. It does not
   * play the move. It does nothing while the game is paused or over, or during a daily game's
   * attempt.
   */
  hint(): void {
    const element = this.#playableGame();
    if (!element) return;
    this.stop();
    element.play();
    // A live region is read out only when it changes, so clear it in case the advice is the same.
    this.#dropAdvice();
    const { game } = element;
    const question = new AbortController();
    this.#advice = { game, question };
    void this.#advise('judgeMoves', game, question.signal).then((direction) => {
      if (element.game !== game || this.#advice?.question !== question) return;
      this.#advice.direction = direction;
      element.arrow = direction;
      this.requestUpdate();
    });
  }

  /**
   * Lets the solver play on from the current position. It plays a copy as a guest game, so the
   * player's own game is untouched. It does nothing when `hint()` would do nothing, or with
   * `no-watch`.
   */
  watch(): void {
    const game = this.#playableGame();
    if (!game || this.#autoplay || this.noWatch) return;
    this.#dropAdvice();
    if (!game.guest) game.loadCopy();
    const onStop = (): void => {
      this.#autoplay = undefined;
      this.requestUpdate();
    };
    const advise = this.#advise.bind(this, 'rateMoves');
    this.#autoplay = new Autoplay(game, this, advise, () => this.#speed, onStop);
  }

  /** Stops the solver's play, and leaves its game on the board. */
  stop(): void {
    this.#autoplay?.stop();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#findGameWhenReady();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#serve(undefined);
    this.#solver.close();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('for') && this.hasUpdated) void this.#findGameWhenReady();
    if (this.noWatch) this.stop();
  }

  protected override updated(): void {
    this.toggleAttribute('barred', isBarred(this.#game));
  }

  protected override render(): TemplateResult {
    const { localizer } = this.#texts;
    const game = this.#game;
    const direction = this.#advice?.direction;
    const isDisabled = Boolean(game && !canPlay(game));
    const copyNote = this.#autoplay ? 'hintWatching' : game?.isCopy && 'hintCopy';
    const note = this.#hasFailed ? 'analysisFailed' : copyNote;

    return html`<div class="themed">
      <div class="row">
        <button
          class="hint ${direction ? `primary ${direction}` : 'quiet'} ${this.#autoplay ? 'idle' : ''}"
          part=${direction ? 'button primary' : 'button'}
          aria-disabled=${isDisabled}
          @click=${this.#onHintClick}
        >
          ${icon(direction ? ARROW : BULB)}
          ${this.#labels(['hint', ...DIRECTIONS], direction ?? 'hint')}
        </button>
        ${this.noWatch ? nothing : this.#watchButtons(isDisabled)}
        <div role="status">
          ${note ? html`<div part="note">${localizer.html(note)}</div>` : nothing}
          <div class="spoken">
            ${direction && localizer.html('hintAdvice', { direction: localizer.text(direction) })}
          </div>
        </div>
      </div>
    </div>`;
  }

  #watchButtons(isDisabled: boolean): TemplateResult {
    const { localizer } = this.#texts;
    const isWatching = Boolean(this.#autoplay);
    const onChange = (speed: number): void => {
      this.#speed = speed;
      this.requestUpdate();
    };
    return html`<button
        class=${isWatching ? 'primary' : 'quiet'}
        part=${isWatching ? 'button primary' : 'button'}
        aria-disabled=${isDisabled}
        @click=${() => (isWatching ? this.stop() : this.watch())}
      >
        ${icon(isWatching ? STOP : PLAY)}
        ${this.#labels(['hintWatch', 'hintStop'], isWatching ? 'hintStop' : 'hintWatch')}
      </button>
      ${speedButton(localizer, 'hintSpeed', { speed: this.#speed, onChange, isPlaying: isWatching })}`;
  }

  #labels(all: readonly Label[], shown: Label): TemplateResult[] {
    return all.map(
      (key) =>
        html`<span class="label ${key === shown ? '' : 'unused'}">
          ${this.#texts.localizer.html(key)}
        </span>`,
    );
  }

  /**
   * Resolves to the best move, or to `undefined` if the solver fails. Hint uses `judgeMoves`, which
   * prefers a safe move that keeps the habits, as the analysis does. Watch uses `rateMoves`, which
   * ignores the habits.
   */
  async #advise(
    job: 'judgeMoves' | 'rateMoves',
    { cells }: Game,
    signal: AbortSignal,
  ): Promise<Direction | undefined> {
    try {
      const [best] = await this.#solver.run(job, [{ cells }], { signal });
      return best?.direction;
    } catch (error) {
      this.#warn(`cannot rate the position: ${error}`);
      this.#hasFailed = true;
      return undefined;
    }
  }

  #onHintClick(): void {
    this.hint();
    // If this element is outside the game, focus the game so that the next key press plays.
    if (this.#advice && !this.#game?.contains(this)) this.#game?.focus({ preventScroll: true });
  }

  async #findGameWhenReady(): Promise<void> {
    const page = this.ownerDocument;
    // This script may load before the game's, and this element may be parsed before the game.
    await customElements.whenDefined('tile-merge-game');
    if (!this.#findGame() && page.readyState === 'loading') {
      await new Promise((resolve) => page.addEventListener('DOMContentLoaded', resolve));
    }
    if (this.#findGame() || !this.isConnected) return;
    this.#warn('must stand inside a <tile-merge-game>, or have the id of one in "for"');
  }

  #findGame(): TileMergeGame | undefined {
    if (!this.isConnected) return undefined;
    const root = this.getRootNode() as Document | ShadowRoot;
    const found = this.for ? root.getElementById(this.for) : this.closest('tile-merge-game');
    const game = found?.matches('tile-merge-game:defined') ? (found as TileMergeGame) : undefined;
    if (game !== this.#game) this.#serve(game);
    return game;
  }

  #serve(game: TileMergeGame | undefined): void {
    this.stop();
    this.#dropAdvice();
    this.#subscription?.abort();
    this.#game = game;
    if (!game) return;

    this.#subscription = new AbortController();
    const { signal } = this.#subscription;
    const follow = (): void => {
      const isOff = !canPlay(game) || isBarred(game);
      if (isOff) this.stop();
      if (isOff || this.#advice?.game !== game.game) this.#dropAdvice();
      this.requestUpdate();
    };
    for (const type of ['game-change', 'phase-change', 'game-settings-change']) {
      game.addEventListener(type, follow, { signal });
    }
    game.closest('tm-daily')?.addEventListener('daily-change', follow, { signal });
  }

  #dropAdvice(): void {
    const game = this.#game;
    const advice = this.#advice;
    this.#advice = undefined;
    this.#hasFailed = false;
    advice?.question.abort();
    // If the board has changed, the game has cleared our arrow, and any arrow on it is the page's.
    if (advice?.direction && game?.game === advice.game) game.arrow = undefined;
    this.requestUpdate();
  }

  #playableGame(): TileMergeGame | undefined {
    const game = this.#findGame();
    return game && canPlay(game) && !isBarred(game) ? game : undefined;
  }
}
