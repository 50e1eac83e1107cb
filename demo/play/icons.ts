import { html, type TemplateResult } from 'lit';

const PATHS = {
  flame: 'M10 2c1 4 6 6 6 10.5a6 5.5 0 0 1-12 0c0-2 1-3.5 2.5-4.5 0 1.5 1 2 1.5 2 0-3 0-6 2-8z',
  previous: 'm12 4-6 6 6 6',
  next: 'm8 4 6 6-6 6',
  stepBack: 'M4 4v12M16 4v12l-8-6z',
  stepForward: 'M16 4v12M4 4v12l8-6z',
  play: 'M5 3v14l11-7z',
  pause: 'M6 4v12M14 4v12',
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
