// The installs outside the checkout run the manual's page too, from the tarball and from a git URL.
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { HAS_DEMO, ROOT } from '../../packages/tooling/setup.mjs';
import { serve } from '../harness/browser.mjs';
import { closeBrowser } from './app.mjs';
import { assertGamesPage, itMakesTheGamesPage } from './games-page.mjs';

describe('the built package', () => {
  after(closeBrowser);

  itMakesTheGamesPage(() => ROOT, 'dist');

  it("makes the site's recipe for a games page", { skip: !HAS_DEMO }, async (t) => {
    const site = await serve({ root: join(ROOT, 'dist/site/') });
    t.after(() => site.close());
    await assertGamesPage(t, `${site.url}/recipes/games-page/`, true);
  });
});
