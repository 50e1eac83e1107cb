import { byId } from '../page/by-id.js';
import type { Texts } from '../text/en.js';
import { subscribeToLanguage, translate } from '../text/page-text.js';

let shown: keyof Texts | undefined;

function draw(): void {
  byId('notice-text', HTMLElement).textContent = shown ? translate(shown) : '';
  byId('notice-close', HTMLElement).hidden = !shown;
}

/** Shows a line that stays until it is closed. */
export function showNotice(key: keyof Texts): void {
  shown = key;
  draw();
}

export function closeNotice(): void {
  shown = undefined;
  draw();
}

/** The module of an `import()`, or nothing and a notice when it cannot be fetched. */
export async function loadOrWarn<Module>(loading: Promise<Module>): Promise<Module | undefined> {
  try {
    return await loading;
  } catch {
    showNotice('loadFailed');
    return undefined;
  }
}

export function setUpNotices(): void {
  byId('notice-close', HTMLElement).addEventListener('click', closeNotice);
  subscribeToLanguage(draw);
}
