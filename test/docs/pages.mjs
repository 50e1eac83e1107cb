// The manual's pages, and what is written in them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../packages/tooling/setup.mjs';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The code blocks in one language, also those that are indented in a list. */
export function samplesIn(page, language) {
  const blocks = read(page).matchAll(new RegExp(`^ *\`\`\`${language}\\n([^]*?)^ *\`\`\``, 'gm'));
  return [...blocks].map(([, code]) => code);
}

/** The code names in the first column of the table under a heading, sorted, without their arguments. */
export function namesUnder(page, heading) {
  const section = read(page)
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`));
  const firstColumn = section.match(/^\|[^|]*/gm).join('');
  return [...firstColumn.matchAll(/`([^`(]+)[^`]*`/g)].map(([, name]) => name).sort();
}
