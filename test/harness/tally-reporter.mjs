// Leaves the browser tests' counts, and the causes of their failures, in a file, for `npm test` to add up.
import { writeFileSync } from 'node:fs';

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

export function tallyReporter(file) {
  return {
    onTestRunFinished({ sessions }) {
      if (!file) return;
      const tally = { passed: 0, failed: 0, skipped: 0, failures: [] };
      for (const { testFile, testResults, passed } of sessions) {
        const tests = testsOf(testResults);
        const failedBefore = tally.failed;
        for (const test of tests) {
          tally[test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed']++;
          if (test.error) tally.failures.push(`✖ ${test.name}\n${testFile}: ${test.error.message}`);
        }
        // A file can fail with no test to blame: an import, a hook, a crash or no test at all.
        if ((!passed || tests.length === 0) && tally.failed === failedBefore) tally.failed++;
        if (tests.length === 0) console.error(`No test ran in ${testFile}`);
      }
      writeFileSync(file, JSON.stringify(tally));
    },
  };
}
