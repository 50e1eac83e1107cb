// What the generated pages of the manual share.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup.mjs';

const GENERATED = /(?<=<!-- prettier-ignore-start -->\n).*(?=<!-- prettier-ignore-end -->)/s;

/** @param {string} text */
export const code = (text) => `\`${text}\``;

/** @param {string} text */
const cell = (text) => text.replaceAll('\n', ' ').replaceAll('|', '\\|');

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export const table = (headings, rows) =>
  [headings, headings.map(() => '---'), ...rows]
    .map((row) => `| ${row.map(cell).join(' | ')} |`)
    .join('\n');

/**
 * A page by its path, with these blocks in place of its generated part.
 * @param {string} path
 * @param {string[]} blocks
 */
export function pageWith(path, blocks) {
  const page = readFileSync(join(ROOT, path), 'utf8');
  return { [path]: page.replace(GENERATED, () => `\n${blocks.join('\n\n')}\n\n`) };
}
