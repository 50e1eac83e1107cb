import { VIEWPORT } from '../page/viewport.js';
import type { Markup } from './custom-game.js';

export type Loader = 'script' | 'npm';

/** All but plain ASCII is escaped, so that the text means the same in a page of any encoding. */
export function escapeHtml(text: string, quote = '"'): string {
  const unsafe = new RegExp(`[&<>${quote}]|[^ -~\\x80-\\x9f]`, 'gu');
  return text.replace(unsafe, (character) => `&#${character.codePointAt(0)};`);
}

function writeAttribute([name, value]: readonly [string, string]): string {
  if (!value) return name;
  const quote = value.includes('"') ? "'" : '"';
  return `${name}=${quote}${escapeHtml(value, quote)}${quote}`;
}

export const scriptsFor = ({ hasHints }: Markup): string[] =>
  hasHints ? ['tile-merge-game.min.js', 'tm-hint.min.js'] : ['tile-merge-game.min.js'];

function writeLoader(markup: Markup, loader: Loader): string[] {
  if (loader === 'script')
    return scriptsFor(markup).map((file) => `<script src="${file}"></script>`);
  const modules = ['tile-merge-game', ...(markup.hasHints ? ['tile-merge-game/hint'] : [])];
  return ['<script type="module">', ...modules.map((name) => `  import '${name}';`), '</script>'];
}

/** The element and its theme, without the scripts. */
export function writeGame({ attributes, css, hasHints }: Markup): string {
  const lines = ['<tile-merge-game', ...[...attributes].map((each) => `  ${writeAttribute(each)}`)];
  lines.push(`>${hasHints ? '<tm-hint slot="actions"></tm-hint>' : ''}</tile-merge-game>`);
  if (css) lines.unshift(`<style>${css}</style>`);
  return lines.join('\n');
}

/** For a page that takes no script. The game fits whatever size the frame is given. */
export const writeFrame = (link: string, name: string): string =>
  `<iframe src="${escapeHtml(link)}" title="${escapeHtml(name)}" width="480" height="660" style="max-width: 100%; border: 0"></iframe>`;

/** The HTML that puts the game on a page. */
export function writeSnippet(markup: Markup, loader: Loader): string {
  return [VIEWPORT, ...writeLoader(markup, loader), writeGame(markup)].join('\n');
}
