import { html, type TemplateResult } from 'lit';
import { JSON_OBJECT } from '../../shared/attributes.js';
import { BaseElement } from '../../shared/base-element.js';
import { iconButton } from '../../shared/icon-button.js';
import { icon, SOUND_OFF, SOUND_ON } from '../../shared/icons.js';
import { withStorage } from '../../shared/storage.js';
import { TextsController } from '../../shared/text/texts-controller.js';
import type { TileMergeGame } from '../game/index.js';
import { themeStyles } from '../../shared/theme.styles.js';
import { createWarn } from '../../shared/warn.js';
import { addSound } from './add-sound.js';
import { SOUND_ENGLISH, type SoundMessages } from './messages.js';
import { soundStyles } from './sound.styles.js';

const STORAGE_KEY = 'tile-merge:sound';

/**
 * A button that turns the game's sound on and off. Put it in the `actions` slot of a
 * `<tile-merge-game>`. Sound is off until the player turns it on, and the choice is remembered.
 *
 * @tag tm-sound
 *
 * @csspart button - The button.
 * @csspart primary - The button while sound is on, but the browser blocks it until the player taps.
 *
 * @cssprop [--tm-accent=light-dark(#4b2fc9, #ffb347)] - The colour of the focus ring, and of a button that has the part `primary`.
 * @cssprop --tm-on-accent
 * @cssprop --tm-surface
 * @cssprop --tm-text
 * @cssprop [--tm-radius=0.75em] - The corner radius of buttons. It must be a length, so write `0px` and not `0`.
 */
export class TileMergeSound extends BaseElement {
  static override styles = [themeStyles, soundStyles];

  static override properties = { messages: JSON_OBJECT };

  /**
   * Your own texts, by message key. A key that you leave out is looked up in the game's `messages`.
   * The attribute takes JSON.
   */
  messages?: Partial<SoundMessages>;

  readonly #warn = createWarn('tm-sound');
  readonly #texts = new TextsController(
    this,
    SOUND_ENGLISH,
    this.#warn,
    () => this.#game?.messages,
  );
  /** The game that contains this element, once `<tile-merge-game>` is defined. */
  #game?: TileMergeGame;
  #connection?: AbortController;
  #sound?: AbortController;
  #isOn = false;
  #isBlocked = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // This script may load before the game's.
    void customElements.whenDefined('tile-merge-game').then(() => {
      if (!signal.aborted) this.#subscribe(signal);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#sound?.abort();
    this.#game = undefined;
  }

  protected override render(): TemplateResult {
    const label = this.#isBlocked ? 'soundBlocked' : 'soundSwitch';
    return html`<div class="themed">
      ${iconButton(this.#texts.localizer, label, {
        content: icon(this.#isOn ? SOUND_ON : SOUND_OFF),
        parts: this.#isBlocked ? 'primary' : '',
        isPressed: this.#isOn,
        onClick: () => this.#onPress(),
      })}
    </div>`;
  }

  #subscribe(signal: AbortSignal): void {
    const game = this.closest('tile-merge-game');
    if (!game) return this.#warn('must stand inside a <tile-merge-game>');
    this.#game = game;
    game.addEventListener('game-settings-change', () => this.requestUpdate(), { signal });
    game.addEventListener('sound-blocked', () => this.#setBlocked(true), { signal });
    // Any click unblocks the audio. This runs after the button's own listener, which must still see
    // the blocked state.
    this.ownerDocument.addEventListener('click', () => this.#setBlocked(false), { signal });
    const stored = this.#withStorage((storage) => storage.getItem(STORAGE_KEY));
    this.#turn(stored ? stored === 'on' : this.#isOn);
  }

  #onPress(): void {
    // While the button says "Tap for sound", a tap must start the sound and not turn it off.
    this.#turn(this.#isBlocked || !this.#isOn);
    this.#withStorage((storage) => storage.setItem(STORAGE_KEY, this.#isOn ? 'on' : 'off'));
  }

  #turn(isOn: boolean): void {
    this.#isOn = isOn;
    this.#isBlocked = false;
    this.#sound?.abort();
    this.#sound = new AbortController();
    if (isOn && this.#game) addSound(this.#game, this.#sound.signal);
    this.requestUpdate();
  }

  #setBlocked(isBlocked: boolean): void {
    this.#isBlocked = isBlocked && this.#isOn;
    this.requestUpdate();
  }

  /** Where storage is off, blocked or full, the choice lasts for the visit. */
  #withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
    return this.#game?.noStorage ? undefined : withStorage(action);
  }
}
