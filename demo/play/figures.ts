import { html, type TemplateResult } from 'lit';
import type { Texts } from '../text/en.js';
import { translate } from '../text/page-text.js';

/** A row of large numbers, each over its name. */
export function figures(values: Partial<Record<keyof Texts, string>>): TemplateResult {
  return html`<dl class="figures">
    ${Object.entries(values).map(
      ([name, value]) =>
        html`<div>
          <dt>${translate(name as keyof Texts)}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
