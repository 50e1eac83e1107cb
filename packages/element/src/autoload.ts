// One script tag for all the elements: each one's code and texts are fetched when its tag appears.

import type { Locale } from './locale.js';

const ELEMENTS: Record<string, () => Promise<unknown>> = {
  'tile-merge-game': () => import('./elements/game/index.js'),
  'tm-analysis': () => import('./elements/analysis/index.js'),
  'tm-board': () => import('./elements/board/index.js'),
  'tm-daily': () => import('./elements/daily/index.js'),
  'tm-hint': () => import('./elements/hint/index.js'),
  'tm-position-editor': () => import('./elements/position-editor/index.js'),
  'tm-puzzle': () => import('./elements/puzzle/index.js'),
  'tm-replay': () => import('./elements/replay/index.js'),
  'tm-review': () => import('./elements/review/index.js'),
  'tm-sound': () => import('./elements/sound/index.js'),
};

const LANGUAGES = new Map<string, () => Promise<{ default: Locale }>>([
  ['ar', () => import('./locales/ar.js')],
  ['de', () => import('./locales/de.js')],
  ['es', () => import('./locales/es.js')],
  ['fr', () => import('./locales/fr.js')],
  ['ja', () => import('./locales/ja.js')],
  ['pt', () => import('./locales/pt.js')],
  ['zh', () => import('./locales/zh.js')],
]);

const TAGS = Object.keys(ELEMENTS).join();

/**
 * Requests that are done or under way. A failed one is logged, and tried again when next needed.
 */
const requests = new Map<string, Promise<unknown>>();

function loadOnce(name: string, load: () => Promise<unknown>): Promise<unknown> {
  const request =
    requests.get(name) ??
    load().catch((error) => {
      requests.delete(name);
      console.warn(`Tile Merge could not load ${name}: ${error}`);
    });
  requests.set(name, request);
  return request;
}

async function loadTexts(language: string): Promise<void> {
  const load = LANGUAGES.get(language);
  if (!load) return;
  await loadOnce(`the texts for "${language}"`, async () => {
    const [{ default: texts }, { registerTranslation }] = await Promise.all([
      load(),
      import('./shared/text/translations.js'),
    ]);
    registerTranslation(language, texts);
  });
}

async function loadFor(element: Element): Promise<void> {
  const tag = element.localName;
  // A daily's game is loaded with the daily. Loaded first, it would be an ordinary game for a
  // moment.
  const isDailyGame = element.matches('tm-daily:not(:defined) tile-merge-game');
  const lang = element.closest('[lang]')?.getAttribute('lang') ?? '';
  // The texts come first, so that the element does not show in English for a moment.
  await loadTexts(lang.trim().toLowerCase().split(/[-_]/)[0]);
  if (!customElements.get(tag) && !isDailyGame) await loadOnce(`<${tag}>`, ELEMENTS[tag]);
}

function loadAllIn(node: Node): void {
  if (!(node instanceof Element)) return;
  if (node.matches(TAGS)) void loadFor(node);
  for (const element of node.querySelectorAll(TAGS)) void loadFor(element);
}

// A server that imports this has no document.
if (globalThis.document) {
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      for (const node of type === 'attributes' ? [target] : addedNodes) loadAllIn(node);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['lang'] });
  addEventListener('online', () => loadAllIn(document.documentElement));
  loadAllIn(document.documentElement);
}
