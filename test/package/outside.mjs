// A fresh copy of the checkout and the projects that install it, all in a temporary folder.
// Each is made once, when a test first asks for it.
import { execFile, spawn } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from '../../packages/tooling/setup.mjs';

export const MANIFEST = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));

const FOLDER = await realpath(await mkdtemp(join(tmpdir(), 'tile-merge-package-')));
const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist'];

// What `npm test` exports would point the inner npm, and git, back at this checkout.
const INHERITED = /^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST|GIT_(DIR|INDEX|WORK))/;
const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

let demoServer;

function once(make) {
  let result;
  return () => (result ??= make());
}

/** Gives the command's output. A failure's message has all that it printed. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: ENV })).stdout.trim();
  } catch (error) {
    error.message += error.stdout ?? '';
    throw error;
  }
}

/** Runs one of this checkout's tools. */
export const runTool = (cwd, name, ...args) =>
  run(cwd, join(ROOT, 'node_modules/.bin', name), ...args);

export const runModule = (cwd, source) =>
  run(cwd, process.execPath, '--input-type=module', '-e', source);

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
  return join(FOLDER, output.split('\n').at(-1));
}

/** The checkout as it stands, with nothing installed or built, as a repository of one commit. */
const clone = once(async () => {
  const folder = join(FOLDER, 'clone');
  const filter = (path) => path === ROOT || !NOT_IN_A_CLONE.includes(basename(path));
  await cp(ROOT, folder, { recursive: true, filter });
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(folder, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-verify', '--message=Copy');
  return folder;
});

/** The clone with `npm start` running in it, and the URL that it printed. */
export const startedClone = once(async () => {
  const folder = await clone();
  // A process group of its own, so that the server ends with npm.
  demoServer = spawn('npm', ['start'], { cwd: folder, env: { ...ENV, PORT: '0' }, detached: true });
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

// `npm start` has built it, and the install from git tests the build in `prepare`.
export const tarball = once(() => pack('--ignore-scripts'));
export const coreTarball = once(() => pack('--workspace', 'packages/core'));

export const tarballProject = once(async () => projectWith('from-tarball', await tarball()));
export const coreProject = once(async () => projectWith('core-alone', await coreTarball()));

export const gitProject = once(async () =>
  projectWith('from-git', '--allow-git=root', `git+${pathToFileURL(await clone())}`),
);

export const frameworkProject = once(async () => {
  const frameworks = ['react', 'react-dom', '@types/react', '@types/react-dom', 'vue'];
  const pinned = frameworks.map((name) => `${name}@${MANIFEST.devDependencies[name]}`);
  return projectWith('frameworks', await tarball(), ...pinned);
});

function stopDemoServer() {
  if (demoServer?.exitCode === null) process.kill(-demoServer.pid);
  demoServer = undefined;
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
process.once('exit', stopDemoServer);

export async function cleanUp() {
  stopDemoServer();
  await rm(FOLDER, { recursive: true, force: true, maxRetries: 3 });
}
