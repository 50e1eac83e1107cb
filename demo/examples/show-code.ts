// Shows an example's code beside it. The code is cut from the page's own source, so it is what runs.
import { html, render, type TemplateResult } from 'lit';
import { copyText } from 'tile-merge-game/page';
import { byId } from '../page/by-id.js';
import { VIEWPORT } from '../page/viewport.js';

const BETWEEN_MARKS = /<!-- Copy from here -->\r?\n(.*?)\s*<!-- to here -->/s;
/** A path to a file of this site, in either kind of quotes. */
const PATH = /(?<=["'])\.\.\/[^"']+\.(?:js|css|svg)(?=["'])/g;

interface Example {
  readonly code: string;
  /** The address of each file that the code needs, by the name that it has in the code. */
  readonly files: ReadonlyMap<string, string>;
}

const fileNameOf = (path: string): string => path.replace(/.*\//, '');

function cutExample(source: string): Example {
  const [, indented = ''] = BETWEEN_MARKS.exec(source) ?? [];
  const indent = indented.search(/\S/);
  const files = new Map<string, string>();
  const code = indented.replace(new RegExp(`^ {1,${indent}}`, 'gm'), '').replace(PATH, (path) => {
    files.set(fileNameOf(path), path);
    // An import needs the dot.
    return `./${fileNameOf(path)}`;
  });
  return { code: `${VIEWPORT}\n${code}`, files };
}

async function copyCode(code: string): Promise<void> {
  const isCopied = (await copyText(code)) === 'copied';
  if (!isCopied) getSelection()?.selectAllChildren(byId('code', HTMLElement));
  byId('copied', HTMLElement).textContent = isCopied
    ? 'Copied.'
    : 'The code is selected, ready for you to copy.';
}

function instructions({ code, files }: Example): TemplateResult {
  return html`<h2>1. Save beside your page</h2>
    <ul>
      ${[...files].map(([name, address]) => html`<li><a href=${address} download=${name}>${name}</a></li>`)}
    </ul>
    <header>
      <h2>2. Paste into its HTML</h2>
      <button @click=${() => copyCode(code)}>Copy</button>
    </header>
    <p id="copied" role="status"></p>
    <pre
      tabindex="0"
      role="group"
      aria-label="Code to paste"
      translate="no"
    ><code id="code">${code}</code></pre>`;
}

const panel = byId('source', HTMLElement);
try {
  const response = await fetch(location.pathname);
  if (!response.ok) throw new Error(response.statusText);
  render(instructions(cutExample(await response.text())), panel);
} catch {
  panel.textContent = 'The code could not be loaded. Reload the page to try again.';
}
