// `npm test` installs what is missing, builds what the tests need, and runs them in Node and Chromium.
// `npm test -- core saves` runs the files with one of those words in their path.
// `npm test -- --all` adds Firefox, WebKit, the docs, the rest of the demo, and installs outside the checkout.
import { build } from '../packages/tooling/build.mjs';
import { filesIn, installWhatIsMissing, ROOT } from '../packages/tooling/setup.mjs';
import { neededParts, needsBrowser } from './harness/needed-parts.mjs';
import { runBrowserTests } from './harness/run-browser-tests.mjs';
import { runNodeTests } from './harness/run-node-tests.mjs';

const INSTALLS = 'test/package/installed.test.mjs';
/** A plain run passes through the demo once, in play.test.mjs. A word can still pick any of these. */
const ONLY_WITH_ALL =
  /^test\/(demo\/(?!play\.)|docs\/|package\/games-page|history\/navigation|family\/firefox)/;

const words = process.argv.slice(2).filter((word) => word !== '--all');
const runsAll = process.argv.includes('--all');
const total = { passed: 0, failed: 0 };
const summary = [];

function chosenFiles() {
  const files = filesIn('test')
    .map((path) => `test/${path}`)
    .filter((path) => words.length === 0 || words.some((word) => path.includes(word)));
  const isLeftOut = (path) =>
    !runsAll && (path === INSTALLS || (words.length === 0 && ONLY_WITH_ALL.test(path)));
  const leftOut = files.filter((path) => path.endsWith('.test.mjs') && isLeftOut(path));
  if (leftOut.length > 0) summary.push(`files skipped without --all: ${leftOut.length}`);
  return files.filter((path) => !isLeftOut(path));
}

function count(name, { passed, failed, skipped, failures = [] }) {
  // A log that is cut to its end must still say why it failed.
  summary.unshift(...failures);
  total.passed += passed;
  total.failed += failed;
  summary.push(`${name}: passed ${passed}, failed ${failed}, skipped ${skipped}`);
}

function fail(message) {
  total.failed++;
  summary.push(message);
}

/** Firefox plays the built script, so that what is shipped is tested at no cost in time. */
const playsBuilt = (engine) => engine === 'firefox' || Boolean(process.env.BUILT);

async function runInSharedBrowser(files) {
  const { launchChromium } = await import('./harness/browser.mjs');
  const browser = await launchChromium();
  // Puppeteer would attach this process to every page too.
  await browser.disconnect();
  process.env.SHARED_CHROMIUM = browser.wsEndpoint();
  try {
    // One file at a time, since a browser has one clipboard.
    count('pages', await runNodeTests(files, 1));
  } finally {
    await browser.close();
  }
}

async function runInNode(files, parts) {
  build(parts);
  const inPages = files.filter(needsBrowser);
  const others = files.filter((file) => !inPages.includes(file));
  if (inPages.length > 0) await runInSharedBrowser(inPages);
  if (others.length > 0) count('node', await runNodeTests(others));
}

async function runInEach(engines, files) {
  const results = [];
  for (const engine of engines)
    results.push([engine, await runBrowserTests(engine, files, playsBuilt(engine))]);
  return results;
}

async function runAll() {
  process.chdir(ROOT);
  installWhatIsMissing();
  // Imported late, since they need the dependencies.
  const { installChromiumIfMissing } = await import('./harness/install-chromium.mjs');
  const { chooseEngines } = await import('./harness/engines.mjs');
  await installChromiumIfMissing();
  const { found, missing, unwanted } = chooseEngines(runsAll ? undefined : ['chromium']);

  const files = chosenFiles();
  const nodeFiles = files.filter((path) => path.endsWith('.test.mjs'));
  const browserFiles = files.filter((path) => path.endsWith('.test.js'));

  const engines = browserFiles.length > 0 ? found : [];
  const parts = neededParts(nodeFiles);
  if (engines.some(playsBuilt)) build([...parts, 'scripts']);

  // Chromium's tests mostly wait for frames, so they run beside the rest. The other engines' drivers
  // are slow enough to time out there.
  const isQuick = (engine) => engine === 'chromium';
  const beside = runInEach(engines.filter(isQuick), browserFiles);
  if (nodeFiles.length > 0) await runInNode(nodeFiles, parts).catch((error) => fail(error.message));
  const results = await beside;
  const slowEngines = engines.filter((engine) => !isQuick(engine));
  results.push(...(await runInEach(slowEngines, browserFiles)));
  for (const [engine, result] of results) {
    console.log(result.output);
    count(engine, result);
  }

  if (browserFiles.length === 0) return;
  const why = process.env.ENGINES ? 'by ENGINES' : 'without --all';
  for (const engine of unwanted) summary.push(`${engine}: skipped ${why}`);
  for (const { name, advice } of missing) {
    if (process.env.CI || found.length === 0) fail(`${name}: required but not found (${advice})`);
    else summary.push(`${name}: skipped, as it was not found (${advice})`);
  }
}

await runAll().catch((error) => fail(error.message));
if (total.passed + total.failed === 0) fail('No test ran');
console.log(`\n${summary.join('\n')}\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
