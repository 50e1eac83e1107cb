import { byId } from '../page/by-id.js';
import type { Texts } from '../text/en.js';
import { subscribeToLanguage, translate } from '../text/page-text.js';

const MESSAGE_MS = 5000;

let shown: keyof Texts | undefined;
let timer: number | undefined;

function draw(): void {
  byId('notice-text', HTMLElement).textContent = shown ? translate(shown) : '';
  byId('notice-close', HTMLElement).hidden = !shown;
}

function show(key: keyof Texts | undefined): void {
  clearTimeout(timer);
  shown = key;
  draw();
}

/** Shows a line that stays until it is closed. */
export function showProblem(key: keyof Texts): void {
  show(key);
}

/** Shows a line for a few seconds. */
export function showMessage(key: keyof Texts): void {
  show(key);
  timer = window.setTimeout(closeNotice, MESSAGE_MS);
}

export function closeNotice(): void {
  show(undefined);
}

export function setUpNotices(): void {
  byId('notice-close', HTMLElement).addEventListener('click', closeNotice);
  subscribeToLanguage(draw);
}
