// The package as others get it. The suites share this process so that they share their installs.
import { after, describe } from 'node:test';
import { closeBrowser } from './app.mjs';
import { describeFrameworkTypes } from './framework-types.mjs';
import { describeFrameworks } from './frameworks.mjs';
import { describeInstalls } from './installs.mjs';
import { cleanUp, gitProject } from './projects.mjs';
import { itRebuildsWhatIsStale } from './rebuilds.mjs';
import { describeTarballs } from './tarball.mjs';

describe('outside the checkout', () => {
  // The slowest install runs beside the other tests. Its own tests report its failure.
  const slowest = gitProject().catch(() => {});
  after(async () => {
    await slowest;
    await closeBrowser();
    await cleanUp();
  });

  describeTarballs();
  describeInstalls();
  itRebuildsWhatIsStale();
  describeFrameworks();
  describeFrameworkTypes();
});
