// The manual's pages, and what is written in them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/^#+ |[^\w -]/g, '')
    .replaceAll(' ', '-');

/** The links and pictures in these pages under `root` that lead to no file, or to no heading in it. */
export function deadLinks(root, pages) {
  const textOf = (path) => readFileSync(join(root, path), 'utf8');
  return pages.flatMap((page) =>
    [...textOf(page).matchAll(/\]\(([^)#:]*)(?:#([^)]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        if (!existsSync(join(root, target))) return true;
        return (
          anchor &&
          !textOf(target)
            .match(/^#+ .*/gm)
            .map(anchorOf)
            .includes(anchor)
        );
      })
      .map(([link]) => `${page}: ${link}`),
  );
}
