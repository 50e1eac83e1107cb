// `npm run test:orca`: builds, and runs orca.mjs on a desktop of its own, so that it cannot
// disturb the user's display, settings or screen reader. It needs Linux.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from '../../packages/tooling/build.mjs';
import { installWhatIsMissing, ROOT } from '../../packages/tooling/setup.mjs';

const DEBIAN_PACKAGES =
  'orca speech-dispatcher at-spi2-core xdotool dbus-x11 openbox xvfb xauth chromium firefox-esr';
const PROGRAMS = ['orca', 'xdotool', 'openbox', 'xvfb-run', 'dbus-run-session'];

const missing = PROGRAMS.filter((name) => spawnSync('which', [name]).status !== 0);
if (missing.length > 0) {
  console.error(`Not found: ${missing.join(', ')}. On Debian: apt-get install ${DEBIAN_PACKAGES}`);
  process.exit(1);
}

installWhatIsMissing();
build();
const home = mkdtempSync(join(tmpdir(), 'tile-merge-orca-'));
const { status } = spawnSync(
  'xvfb-run',
  [
    '-a',
    '-s',
    '-screen 0 1000x900x24 -nolisten tcp',
    'dbus-run-session',
    '--',
    process.execPath,
    'test/screen-reader/orca.mjs',
  ],
  {
    cwd: ROOT,
    // The desktop's services are talkative, and the test's own report goes to standard output.
    stdio: ['ignore', 'inherit', 'ignore'],
    env: {
      PATH: process.env.PATH,
      ENGINES: process.env.ENGINES,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      LANG: 'C.UTF-8',
      GSETTINGS_BACKEND: 'memory',
      GNOME_ACCESSIBILITY: '1',
      ACCESSIBILITY_ENABLED: '1',
    },
  },
);
rmSync(home, { recursive: true, force: true, maxRetries: 5 });
process.exitCode = status ?? 1;
