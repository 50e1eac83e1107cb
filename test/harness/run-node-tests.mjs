import { availableParallelism } from 'node:os';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';

/**
 * Runs the files, and gives `{ passed, failed, skipped, failures }`, the last as texts. A crash or an
 * empty file is a failure.
 */
export async function runNodeTests(files, concurrency = availableParallelism()) {
  const tally = { passed: 0, failed: 0, skipped: 0, failures: [] };
  const events = run({ files, concurrency });
  events.on('test:pass', ({ name, skip, todo, details }) => {
    // Node reports a file with no test as one test that passed.
    if (files.some((file) => file.endsWith(name) && name.endsWith('.test.mjs'))) {
      console.error(`No test ran in ${name}`);
      tally.failed++;
    } else if (skip || todo) tally.skipped++;
    else if (details.type !== 'suite') tally.passed++;
  });
  events.on('test:fail', ({ name, details: { error } }) => {
    if (error.failureType === 'subtestsFailed') return;
    tally.failed++;
    tally.failures.push(`✖ ${name}\n${error.cause?.stack ?? error.message}`);
  });
  for await (const text of events.compose(new spec())) process.stdout.write(text);
  return tally;
}
