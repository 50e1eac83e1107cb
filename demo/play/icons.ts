import { html, type TemplateResult } from 'lit';

const PATHS = {
  back: 'M17 10H3m6-6-6 6 6 6',
  chart: 'M4 17v-6M10 17V3M16 17V8',
  close: 'm5 5 10 10M15 5 5 15',
  down: 'm4 7 6 6 6-6',
  lens: 'M14 8.5a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0M13 13l4.5 4.5',
  settings: 'M2 6h16M2 14h16M7 3v6M13 11v6',
  share: 'M10 12V3M6 6l4-4 4 4M3 12v5h14v-5',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="${name}-icon" viewBox="0 0 20 20" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
