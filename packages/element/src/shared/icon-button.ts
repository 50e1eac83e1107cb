import { html, nothing, type TemplateResult } from 'lit';
import type { Localizer, Values } from './text/localizer.js';

export interface IconButton {
  readonly content: unknown;
  readonly onClick: () => void;
  /** Its parts beside `button`. They are its classes too. */
  readonly parts?: string;
  readonly className?: string;
  /** What goes into the label's placeholders. */
  readonly values?: Values;
  readonly isDisabled?: boolean;
  /** For a switch, whether it is on. */
  readonly isPressed?: boolean;
  readonly opensDialog?: boolean;
  /** Whether a double click must press it only once. */
  readonly actsOnce?: boolean;
  readonly tabIndex?: number;
}

/**
 * An icon button, whose label is spoken and shown as a tooltip. It uses `aria-disabled`, since a
 * `disabled` button would lose focus.
 */
export function iconButton<Key extends string>(
  localizer: Pick<Localizer<Key>, 'text' | 'langOf'>,
  label: Key,
  button: IconButton,
): TemplateResult {
  const { parts = '', className = '', isDisabled = false } = button;
  const text = localizer.text(label, button.values);
  return html`<button
    class="${parts} ${className}"
    part=${`button ${parts}`.trim()}
    tabindex=${button.tabIndex ?? nothing}
    lang=${localizer.langOf(label)}
    title=${text}
    aria-label=${text}
    aria-disabled=${isDisabled}
    aria-pressed=${button.isPressed ?? nothing}
    aria-haspopup=${button.opensDialog ? 'dialog' : nothing}
    ?data-once=${button.actsOnce}
    @click=${() => isDisabled || button.onClick()}
  >
    ${button.content}
  </button>`;
}
