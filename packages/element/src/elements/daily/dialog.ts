import { html, type LitElement, type TemplateResult } from 'lit';
import { closeOnBackdrop } from '../../shared/backdrop.js';
import { iconButton } from '../../shared/icon-button.js';
import { CLOSE, icon } from '../../shared/icons.js';
import { calendar } from './calendar.js';
import { tileChart, totals } from './statistics.js';
import type { DailyView } from './view.js';

/** What the dialog shows: the calendar with its focusable day, or a text to copy by hand. */
type Content = { readonly cursor: string } | { readonly text: string };

/** The element's one modal dialog. */
export class Dialog {
  readonly #host: LitElement;
  readonly #onToggle: (isOpen: boolean) => void;
  #content?: Content;

  constructor(host: LitElement, onToggle: (isOpen: boolean) => void) {
    this.#host = host;
    this.#onToggle = onToggle;
  }

  async show(content: Content, takesFocus = true): Promise<void> {
    this.#content = content;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const dialog = this.#element;
    if (!dialog?.isConnected) return;
    if (!dialog.open) {
      dialog.showModal();
      this.#onToggle(true);
    }
    if (takesFocus) dialog.querySelector<HTMLElement>('td [tabindex="0"], textarea')?.focus();
    dialog.querySelector('textarea')?.select();
  }

  close(): void {
    if (this.#element?.open) this.#element.close();
  }

  render(view: DailyView): TemplateResult {
    const { localizer } = view;
    const content = this.#content;
    const isText = content && 'text' in content;
    const moveCursor = (cursor: string, takesFocus: boolean): void =>
      void this.show({ cursor }, takesFocus);
    return html`<dialog
      part="dialog"
      aria-labelledby="title"
      @pointerdown=${closeOnBackdrop}
      @close=${this.#onClose}
    >
      <div class="top">
        <b id="title" part="heading" role="heading" aria-level="2">
          ${localizer.html(isText ? 'dailyCopyByHand' : 'dailyTitle')}
        </b>
        ${iconButton(localizer, 'dailyClose', { content: icon(CLOSE), onClick: () => this.close() })}
      </div>
      ${
        isText
          ? html`<textarea readonly aria-labelledby="title" .value=${content.text}></textarea>`
          : content &&
            html`<div class="days">
              ${totals(view)}${calendar({ ...view, ...content, moveCursor })}${tileChart(view)}
            </div>`
      }
    </dialog>`;
  }

  get #element(): HTMLDialogElement | null | undefined {
    return this.#host.shadowRoot?.querySelector('dialog');
  }

  readonly #onClose = (): void => {
    // The `close` event is asynchronous, so the dialog may have been opened again.
    if (this.#element?.open) return;
    this.#content = undefined;
    this.#onToggle(false);
    this.#host.requestUpdate();
  };
}
