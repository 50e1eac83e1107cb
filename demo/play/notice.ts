import { byId } from '../page/by-id.js';
import type { Texts } from '../text/en.js';
import { followLanguage, say } from '../text/page-text.js';

const NEWS_MS = 5000;

let shown: keyof Texts | undefined;
let timer: number | undefined;

function draw(): void {
  byId('notice-text', HTMLElement).textContent = shown ? say(shown) : '';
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
export function showNews(key: keyof Texts): void {
  show(key);
  timer = window.setTimeout(closeNotice, NEWS_MS);
}

export function closeNotice(): void {
  show(undefined);
}

export function offerNotices(): void {
  byId('notice-close', HTMLElement).addEventListener('click', closeNotice);
  followLanguage(draw);
}
