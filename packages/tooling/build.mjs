// Builds dist/ with tsc and then Rollup, skipping the parts that are fresh.
// This file imports no dependency.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, readJson, ROOT } from './setup.mjs';

/** @param {string} folder */
const under = (folder) => filesIn(join(ROOT, folder)).map((file) => `${folder}/${file}`);

/** @param {RegExp} pattern */
const inDist = (pattern) => under('dist').filter((file) => pattern.test(file.slice(5)));

/** Every part depends on the packages, and on the settings in the root. */
const sources = () => [
  ...readdirSync(ROOT).filter((file) =>
    /^(package|tsconfig).*json$|^LICENSE|\.config\.mjs$/.test(file),
  ),
  ...under('packages').filter((file) => !/\/(dist|node_modules)\//.test(file)),
];

/**
 * Each part's output, and what it is made from besides the sources.
 * @type {Record<string, { needs: string[], inputs?: () => string[], outputs: () => string[] }>}
 */
const PARTS = {
  lib: { needs: [], outputs: () => inDist(/^lib\/.*(?<!\.worker\.js)$/) },
  scripts: {
    needs: ['lib'],
    // tsc writes each worker's module, and Rollup replaces it.
    inputs: () => inDist(/^lib\/.*\.worker\.js$/),
    outputs: () => inDist(/^([^/]+\.(js|ts|html)$|themes\/|elements\/)/),
  },
  site: {
    needs: ['lib', 'scripts'],
    inputs: () => under('demo'),
    outputs: () => inDist(/^site\//),
  },
  manifest: {
    needs: ['lib', 'scripts'],
    inputs: () => ['custom-elements.json', 'docs/reference.md', 'docs/messages.md'],
    outputs: () => inDist(/^[^/]+\.json$/),
  },
};

export const ALL_PARTS = Object.keys(PARTS);

const STAMPS = 'dist/.cache/stamps.json';

/**
 * A hash of what a part is made from, and of the part itself.
 * @param {string} part
 */
function stampOf(part) {
  const { inputs, outputs } = PARTS[part];
  const hash = createHash('sha256').update(part === 'site' ? `${process.env.SITE_URL}` : '');
  for (const file of [...sources(), ...(inputs?.() ?? []), ...outputs()]) {
    if (existsSync(join(ROOT, file))) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/** @param {string[]} files */
function remove(files) {
  for (const file of files) rmSync(join(ROOT, file), { force: true });
}

/**
 * @param {string} tool Its path in node_modules.
 * @param {string[]} args
 */
function run(tool, ...args) {
  const script = join(ROOT, 'node_modules', tool);
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error(`The build failed in ${tool.split('/').at(-1)}`);
}

/** An incremental tsc neither removes the output of a deleted file, nor misses a deleted output. */
function compile() {
  const expected = sources()
    .filter((file) => /^packages\/\w+\/src\/.*(?<!\.d)\.ts$/.test(file))
    .map((file) => file.replace(/^packages(.*)ts$/, 'dist/lib$1'))
    .flatMap((stem) => [`${stem}js`, `${stem}d.ts`]);
  remove(under('dist/lib').filter((file) => !expected.includes(file)));
  const tsc = () => run('typescript/bin/tsc', '-p', 'packages');
  tsc();
  if (expected.every((file) => existsSync(join(ROOT, file)))) return;
  remove(['dist/.cache/lib.tsbuildinfo']);
  tsc();
}

/**
 * Brings the parts up to date. Any other part that is stale is deleted, so that nothing can use it.
 * @param {string[]} parts
 */
export function build(parts = ALL_PARTS) {
  const unknown = parts.find((part) => !ALL_PARTS.includes(part));
  if (unknown) throw new Error(`The build's parts are ${ALL_PARTS.join(', ')}, not "${unknown}"`);

  const stamps = readJson(STAMPS) ?? {};
  const stale = ALL_PARTS.filter((part) => stamps[part] !== stampOf(part));
  const wanted = parts.flatMap((part) => [part, ...PARTS[part].needs]);
  const due = stale.filter((part) => wanted.includes(part));
  remove(stale.filter((part) => part !== 'lib').flatMap((part) => PARTS[part].outputs()));
  if (due.length === 0) return;

  console.error(`Building ${due.join(', ')}...`);
  if (due.includes('lib')) compile();
  const bundled = due.filter((part) => part !== 'lib').join('+');
  if (bundled) run('rollup/dist/bin/rollup', '-c', '--silent', '--environment', `PARTS:${bundled}`);

  for (const part of due) stamps[part] = stampOf(part);
  mkdirSync(join(ROOT, STAMPS, '..'), { recursive: true });
  writeFileSync(join(ROOT, STAMPS), JSON.stringify(stamps));
}
