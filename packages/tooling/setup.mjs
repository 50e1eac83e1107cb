// What a fresh clone needs before anything can run. This file imports no dependency.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The library builds, runs and is tested without the demo folder too. */
export const HAS_DEMO = existsSync(join(ROOT, 'demo'));

/** @param {string[]} path */
export function readJson(...path) {
  const file = join(ROOT, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/**
 * The files under a folder, by their paths in it: sorted, and with forward slashes.
 * @param {string} folder
 */
export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
}

/** Installs the dependencies, unless each is there in the version that the lock file names. */
export function installWhatIsMissing() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json')?.packages;
  const isComplete = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = readJson('node_modules', name, 'package.json');
    return installed && (!locked || installed.version === locked[`node_modules/${name}`]?.version);
  });
  if (isComplete) return;
  console.log('Installing dependencies...');
  const command = 'npm install --include=dev --no-save --ignore-scripts --no-audit --no-fund';
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status !== 0) throw new Error(`\`${command}\` failed`);
}
