// Every icon is strokes on a square of 20. Each has its own export, so a script holds only its own.

import { html, type TemplateResult } from 'lit';

/** These two point up. The class of a direction, on the parent, turns them. */
export const ARROW = 'M10 17V3M4 9l6-6 6 6';
export const CHEVRON = 'm4 13 6-6 6 6';

export const BACK = 'm13 4-6 6 6 6';
export const FORWARD = 'm7 4 6 6-6 6';
export const UNDO = 'M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8';
export const REWIND = 'M10 5 4 10l6 5zm7 0-6 5 6 5z';
export const PLAY = 'M6 4v12l10-6z';
export const PAUSE = 'M6.5 4v12M13.5 4v12';
export const STOP = 'M5 5h10v10H5z';
export const PREVIOUS_MISTAKE = 'M8 5l-5 5 5 5M15 4v7M15 15.5v.5';
export const NEXT_MISTAKE = 'M12 5l5 5-5 5M5 4v7M5 15.5v.5';
export const NEXT_COMMENT = 'M2.5 2.5h15v12H9l-4 3.5v-3.5H2.5zM9 6l2.5 2.5L9 11';
export const CLOSE = 'm5 5 10 10M15 5 5 15';
export const DONE = 'm4 10.5 4 4 8-9';
export const SHARE = 'M10 12V3M6.5 6 10 2.5 13.5 6M4 11v6h12v-6';
export const BULB = 'M7.5 14c0-3-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 3.5-3 6.5zM8 18h4';
export const FLAME =
  'M10 2c1 4 6 6 6 10.5a6 5.5 0 0 1-12 0c0-2 1-3.5 2.5-4.5 0 1.5 1 2 1.5 2 0-3 0-6 2-8z';
export const SOUND_ON = 'M2 8v4h3l4 4V4L5 8zM12.5 7.5a3.5 3.5 0 0 1 0 5M15 4.5a7.5 7.5 0 0 1 0 11';
export const SOUND_OFF = 'M2 8v4h3l4 4V4L5 8zM13 7.5l5 5m0-5-5 5';

export const icon = (path: string, className = ''): TemplateResult =>
  html`<svg class=${className} viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg>`;
