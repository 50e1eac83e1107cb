// A fresh copy of the checkout and the projects that install it, all in a temporary folder.
// Each is made once, when a test first asks for it.
import { readdirSync, statSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../packages/tooling/setup.mjs';
import { run, start, stopWithChildren } from './commands.mjs';

export const PACKAGE_JSON = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));

const FOLDER = await realpath(await mkdtemp(join(tmpdir(), 'tile-merge-package-')));
const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist'];

let demoServer;

function memoize(make) {
  let result;
  return () => (result ??= make());
}

/** The paths of all files under a folder, sorted, with forward slashes. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

export async function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}

async function projectWith(name, ...packages) {
  const folder = join(FOLDER, name);
  await writeFiles(folder, { 'package.json': '{ "private": true, "type": "module" }' });
  await run(folder, 'npm', 'install', ...packages);
  return folder;
}

async function pack(...args) {
  const { folder } = await startedClone();
  const output = await run(folder, 'npm', 'pack', '--pack-destination', FOLDER, ...args);
  return join(FOLDER, output.split(/\r?\n/).at(-1));
}

/** The checkout as it stands, with nothing installed or built, as a repository of one commit. */
const clone = memoize(async () => {
  // A URL would take the first two of these for a fragment and an escape.
  const folder = join(FOLDER, 'clone #1 at 100%');
  const filter = (path) => path === ROOT || !NOT_IN_A_CLONE.includes(basename(path));
  await cp(ROOT, folder, { recursive: true, filter });
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(folder, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-verify', '--message=Copy');
  return folder;
});

/** A clone of that, made with the setting that Git for Windows has by default. */
export async function autoCrlfClone() {
  await run(FOLDER, 'git', 'clone', '--config', 'core.autocrlf=true', await clone(), 'autocrlf');
  return join(FOLDER, 'autocrlf');
}

/** The clone with `npm start` running in it, and the URL that it printed. */
export const startedClone = memoize(async () => {
  const folder = await clone();
  demoServer = start(folder, { PORT: '0' }, 'npm', 'start');
  let output = '';
  return new Promise((resolve, reject) => {
    demoServer.stderr.on('data', (text) => (output += text));
    demoServer.stdout.on('data', (text) => {
      const url = /Play .* (http:\S+) /.exec((output += text))?.[1];
      if (url) resolve({ folder, url });
    });
    demoServer.on('exit', () => reject(new Error(`npm start ended:\n${output}`)));
  });
});

/** A copy of that clone as it was built, which a test may change. */
export async function builtCopy() {
  const { folder } = await startedClone();
  const copy = join(FOLDER, 'copy');
  const filter = (path) => !['.git', 'node_modules'].includes(basename(path));
  await cp(folder, copy, { recursive: true, filter });
  await symlink(join(folder, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}

// `npm start` has built it, and the install from git tests the build in `prepare`.
export const tarball = memoize(() => pack('--ignore-scripts'));
export const coreTarball = memoize(() => pack('--workspace', 'packages/core'));

export const tarballProject = memoize(async () => projectWith('from-tarball', await tarball()));
export const coreProject = memoize(async () => projectWith('core-alone', await coreTarball()));

export const gitProject = memoize(async () =>
  projectWith('from-git', '--allow-git=root', `git+${pathToFileURL(await clone())}`),
);

export const frameworkProject = memoize(async () => {
  const frameworks = ['react', 'react-dom', '@types/react', '@types/react-dom', 'vue', 'svelte'];
  const pinned = frameworks.map((name) => `${name}@${PACKAGE_JSON.devDependencies[name]}`);
  return projectWith('frameworks', await tarball(), ...pinned);
});

function stopDemoServer() {
  if (demoServer) stopWithChildren(demoServer);
  demoServer = undefined;
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
process.once('exit', stopDemoServer);

export async function cleanUp() {
  stopDemoServer();
  await rm(FOLDER, { recursive: true, force: true, maxRetries: 3 });
}
