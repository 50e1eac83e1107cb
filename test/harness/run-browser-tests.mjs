import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, openSync, closeSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../packages/tooling/setup.mjs';

export const RUNNER = join(ROOT, 'node_modules/@web/test-runner/dist/bin.js');

/**
 * Runs the files in one engine, and gives `{ passed, failed, skipped, failures, output }`. A crash is
 * a failure. The output is held back, since the Node tests print at the same time.
 */
export async function runBrowserTests(engine, files, isBuilt) {
  const folder = mkdtempSync(join(tmpdir(), 'tile-merge-tally-'));
  const [file, log] = [join(folder, 'tally.json'), join(folder, 'log')];
  const descriptor = openSync(log, 'w');
  const runner = spawn(process.execPath, [RUNNER, '--files', ...files], {
    cwd: ROOT,
    env: { ...process.env, ENGINES: engine, BUILT: isBuilt ? '1' : '', TALLY_FILE: file },
    stdio: ['ignore', descriptor, descriptor],
  });
  const [status] = await once(runner, 'exit');
  closeSync(descriptor);

  const tally = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : { passed: 0, failed: 1, skipped: 0 };
  const output = readFileSync(log, 'utf8');
  rmSync(folder, { recursive: true });
  if (status !== 0) tally.failed ||= 1;
  return { ...tally, output };
}
