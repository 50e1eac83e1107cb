// "Download my game": one HTML file that holds the design and the scripts.
import { VIEWPORT } from '../page/viewport.js';
import type { ThemeChoice } from './appearance.js';
import type { CustomGame } from './custom-game.js';
import { builtFileAt, fetchOk } from './resources.js';
import { escapeHtml, scriptsFor, writeGame } from './snippet.js';
import { pageStylesFor } from './whole-page.js';

async function fetchScript(file: string): Promise<string> {
  const code = await (await fetchOk(builtFileAt(file))).text();
  // Either of these would change where an HTML parser thinks the script ends.
  return `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;
}

async function writePage({ name, offlineMarkup }: CustomGame, theme: ThemeChoice): Promise<string> {
  const scripts = await Promise.all(scriptsFor(offlineMarkup).map(fetchScript));
  // Here the game is the whole page.
  const attributes = new Map(offlineMarkup.attributes).set('global-keys', '').set('autofocus', '');
  return `<!doctype html>
<html lang="${attributes.get('lang')}">
<meta charset="utf-8">
${VIEWPORT}
<meta name="color-scheme" content="${theme.scheme}">
<link rel="icon" href="data:,">
<title>${escapeHtml(name)}</title>
<style>${pageStylesFor(theme)}</style>
<main>
${writeGame({ ...offlineMarkup, attributes })}
</main>
<noscript>This game needs JavaScript. Open the file in a web browser.</noscript>
${scripts.join('\n')}
</html>
`;
}

function fileNameFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  return `${[...words.join('-')].slice(0, 60).join('')}.html`;
}

/** Returns the file's name. Rejects if the scripts cannot be fetched. */
export async function downloadGame(game: CustomGame, theme: ThemeChoice): Promise<string> {
  const file = new Blob([await writePage(game, theme)], { type: 'text/html' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileNameFor(game.name);
  link.click();
  // Safari reads the file only once the visitor has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
  return link.download;
}
