// `npx wtr` runs the browser tests in every engine that is installed.
// `ENGINES=chromium,firefox` narrows the engines, and `--files PATH` the files.
// `BUILT=1` takes the game from its built script.
import { defaultReporter } from '@web/test-runner';
import { freePort } from './packages/tooling/loopback.mjs';
import { serveSource } from './packages/tooling/serve-source.mjs';
import { builtGame } from './test/harness/built-game.mjs';
import { chooseEngines } from './test/harness/engines.mjs';
import { inputPlugin } from './test/harness/input-plugin.mjs';
import { ChromiumLauncher, FirefoxLauncher } from './test/harness/puppeteer-launcher.mjs';
import { tallyReporter } from './test/harness/tally-reporter.mjs';
import { WebKitLauncher } from './test/harness/webkit-launcher.mjs';

const LAUNCHERS = { chromium: ChromiumLauncher, firefox: FirefoxLauncher, webkit: WebKitLauncher };

const { found, missing } = chooseEngines();
if (found.length === 0) throw new Error(`No browser found: ${missing[0].advice}`);

export default {
  ...serveSource,
  files: 'test/**/*.test.js',
  port: await freePort(),
  plugins: [...serveSource.plugins, ...(process.env.BUILT ? [builtGame] : []), inputPlugin()],
  browsers: found.map((name) => new LAUNCHERS[name]()),
  reporters: [defaultReporter(), tallyReporter(process.env.TALLY_FILE)],
  // Focus and real keys need the page in front, and only Chromium has several fronts.
  concurrency: `${found}` === 'chromium' ? 3 : 1,
  concurrentBrowsers: 1,
  // These limits only end a hang, so they leave room for a busy machine.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000, forbidOnly: Boolean(process.env.CI) } },
};
