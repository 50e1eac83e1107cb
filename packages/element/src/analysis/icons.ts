import { html, type TemplateResult } from 'lit';

const PATHS = {
  /** It points up. The class of a direction, on its parent, turns it. */
  arrow: 'M10 17V3M4 9l6-6 6 6',
  back: 'm13 4-6 6 6 6',
  forward: 'm7 4 6 6-6 6',
};

export const icon = (name: keyof typeof PATHS): TemplateResult =>
  html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
