// `npm test`: installs what is missing, builds, and runs the Node tests, then the browser tests in
// each engine found. `npm test -- core saves` runs the files with one of those words in their path.
import { readdirSync } from 'node:fs';
import { build, installWhatIsMissing, ROOT } from '../packages/tooling/setup.mjs';
import { runBrowserTests } from './harness/run-browser-tests.mjs';
import { runNodeTests } from './harness/run-node-tests.mjs';

const words = process.argv.slice(2);
const total = { passed: 0, failed: 0 };
const summary = [];

function testFiles(ending) {
  return readdirSync('test', { recursive: true })
    .map((path) => `test/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(ending))
    .filter((path) => words.length === 0 || words.some((word) => path.includes(word)))
    .sort();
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

async function runAll() {
  process.chdir(ROOT);
  installWhatIsMissing();
  // Imported late, since they need the dependencies.
  const { installChromiumIfMissing } = await import('./harness/install-chromium.mjs');
  const { chooseEngines } = await import('./harness/engines.mjs');
  await installChromiumIfMissing();
  const { found, missing, unwanted } = chooseEngines();
  build();

  const nodeFiles = testFiles('.test.mjs');
  if (nodeFiles.length > 0) count('node', await runNodeTests(nodeFiles));

  const browserFiles = testFiles('.test.js');
  if (browserFiles.length === 0) return;
  for (const engine of found) count(engine, runBrowserTests(engine, browserFiles));
  for (const engine of unwanted) summary.push(`${engine}: skipped, as ENGINES leaves it out`);
  for (const { name, advice } of missing) {
    if (process.env.CI || found.length === 0) fail(`${name}: required but not found (${advice})`);
    else summary.push(`${name}: skipped, as it was not found (${advice})`);
  }
}

await runAll().catch((error) => fail(error.message));
if (total.passed + total.failed === 0) fail('No test ran');
console.log(`\n${summary.join('\n')}\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
