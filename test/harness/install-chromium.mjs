import { spawnSync } from 'node:child_process';
import { Browser, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import { DOWNLOADS, findChromium, onPath } from './executables.mjs';

function installWithApt() {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], options);
}

async function download() {
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  await install({ browser: Browser.CHROME, buildId, cacheDir: DOWNLOADS });
}

/** Makes sure of a Chromium: the machine's own, apt's when root, or else a download. */
export async function installChromiumIfMissing() {
  if (findChromium()) return;
  console.log('Installing Chromium...');
  if (process.getuid?.() === 0 && onPath('apt-get')) installWithApt();
  if (findChromium()) return;
  await download().catch(({ message }) => {
    throw new Error(`Could not get a browser (${message}): install Chromium, or set CHROME_PATH`);
  });
}
