import { html, type TemplateResult } from 'lit';
import { Drawing } from './drawing.js';

/** Draws the title, the win or the game over: its own background is the sky, and the panel the ground. */
export class Overlay extends Drawing {
  static override properties = { heading: {}, detail: {}, actions: {} };

  declare heading: string;
  declare detail: unknown;
  declare actions: unknown;

  protected override render(): TemplateResult {
    return html`
      <div class="panel">
        <div id="heading">${this.heading}</div>
        <div id="detail">${this.detail}</div>
        <div class="row">${this.actions}</div>
      </div>
    `;
  }
}
