// `npm test` installs what is missing, builds what the tests need, and runs them in Node and Chromium.
// `npm test -- core saves` runs the files with one of those words in their path.
// `npm test -- --all` adds Firefox, WebKit and the installs outside the checkout.
import { build } from '../packages/tooling/build.mjs';
import { filesIn, installWhatIsMissing, ROOT } from '../packages/tooling/setup.mjs';
import { neededParts } from './harness/needed-parts.mjs';
import { runBrowserTests } from './harness/run-browser-tests.mjs';
import { runNodeTests } from './harness/run-node-tests.mjs';

const INSTALLS = 'test/package/installed.test.mjs';

const words = process.argv.slice(2).filter((word) => word !== '--all');
const runsAll = process.argv.includes('--all');
const total = { passed: 0, failed: 0 };
const summary = [];

function chosenFiles() {
  const files = filesIn('test')
    .map((path) => `test/${path}`)
    .filter((path) => words.length === 0 || words.some((word) => path.includes(word)));
  if (runsAll || !files.includes(INSTALLS)) return files;
  summary.push(`${INSTALLS}: skipped without --all`);
  return files.filter((path) => path !== INSTALLS);
}

function count(name, { passed, failed, skipped }) {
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

async function runInNode(files, parts) {
  build(parts);
  count('node', await runNodeTests(files));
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
