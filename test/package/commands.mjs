// Runs programs as a user's terminal would. On Windows, npm and the tools in node_modules/.bin are
// batch files, which cross-spawn starts through a shell with their arguments quoted.
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import { ROOT } from '../../packages/tooling/setup.mjs';

const IS_WINDOWS = process.platform === 'win32';

// What `npm test` exports would point the inner npm, and git, back at this checkout.
const INHERITED = /^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST|GIT_(DIR|INDEX|WORK))/i;
const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** Gives the command's output. A failure's message has all that it printed. */
export async function run(cwd, command, ...args) {
  const child = spawn(command, args, { cwd, env: ENV, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stderr}${stdout}`);
  return stdout.trim();
}

/** Runs one of this checkout's tools. */
export const runTool = (cwd, name, ...args) =>
  run(cwd, join(ROOT, 'node_modules/.bin', name), ...args);

export const runModule = (cwd, source) =>
  run(cwd, process.execPath, '--input-type=module', '-e', source);

/** Starts a command that runs until `stopWithChildren` ends it. */
export function start(cwd, env, command, ...args) {
  // Detached, it leads a process group. Windows has none, and would open a console instead.
  return spawn(command, args, { cwd, env: { ...ENV, ...env }, detached: !IS_WINDOWS });
}

export function stopWithChildren({ pid, exitCode }) {
  if (exitCode !== null) return;
  if (IS_WINDOWS) spawn.sync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid);
}
