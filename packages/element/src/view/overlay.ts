import { html, type TemplateResult } from 'lit';
import { Drawing } from './drawing.js';

/** Draws the title, the win or the game over: its own background is the sky, and the panel the ground. */
export class Overlay extends Drawing {
  static override properties = { heading: {}, body: {} };

  declare heading: string;
  declare body: TemplateResult;

  protected override render(): TemplateResult {
    return html`<div class="panel">
      <div id="heading">${this.heading}</div>
      ${this.body}
    </div>`;
  }
}
