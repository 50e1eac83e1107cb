import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../packages/tooling/setup.mjs';

export const RUNNER = join(ROOT, 'node_modules/@web/test-runner/dist/bin.js');

/** Runs the files in one engine, and gives `{ passed, failed, skipped }`. A crash is a failure. */
export function runBrowserTests(engine, files, { stdio = 'inherit' } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tile-merge-tally-'));
  const file = join(folder, 'tally.json');
  const { status } = spawnSync(process.execPath, [RUNNER, '--files', ...files], {
    cwd: ROOT,
    env: { ...process.env, ENGINES: engine, TALLY_FILE: file },
    stdio,
  });
  const tally = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : { passed: 0, failed: 1, skipped: 0 };
  rmSync(folder, { recursive: true });
  if (status !== 0) tally.failed ||= 1;
  return tally;
}
