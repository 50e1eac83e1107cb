import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { describe, it } from 'node:test';
import { ROOT } from '../harness/browser.mjs';
import { press, pressArrows, stateOf, textOf, untilText, useSite } from './site.mjs';

/** Starts the server of `npm start`, and gives the URL that it prints. */
function startServer(t) {
  const script = `import { serveDemo } from './packages/tooling/dev-server.mjs';
    console.log(await serveDemo('0'));`;
  const server = spawn(process.execPath, ['--input-type=module', '-e', script], {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => server.kill());
  return new Promise((resolve, reject) => {
    server.stdout.once('data', (text) => resolve(`${text}`.trim()));
    server.on('exit', () => reject(new Error('The server ended')));
  });
}

describe('the demo, served from its source', () => {
  const { visit } = useSite();

  it('plays with no click, and finds its theme, language, solver and downloads', async (t) => {
    const stored = { theme: 'picnic', language: 'de' };
    const { page, problems } = await visit(await startServer(t), { stored });
    await page.waitForSelector('tile-merge-game');
    await untilText(page, '[part~=new-game]', 'Neues Spiel');
    await pressArrows(page);
    assert.ok((await stateOf(page)).moves > 0);
    await page.waitForSelector('>>> [part~=tile] img', { visible: true });
    await press(page, 'Tipp');
    await page.waitForSelector('tm-hint:defined');
    assert.equal(
      await page.$eval('a[download]', async ({ href }) => (await fetch(href)).status),
      200,
    );
    assert.deepEqual(problems, []);
  });

  it("shows an example's code as it was written, and a theme in the configurator", async (t) => {
    const home = await startServer(t);
    const built = await visit('examples/events.html');
    const { page, problems } = await visit(`${home}examples/events.html`);
    await Promise.all([built.page, page].map((each) => each.waitForSelector('#code')));
    assert.equal(await textOf(page, '#code'), await textOf(built.page, '#code'));

    await page.goto(`${home}embed.html`);
    await page.select('#theme', 'picnic');
    await page.waitForFunction(() =>
      document.querySelector('#snippet').innerText.includes('<style>'),
    );
    assert.match(await textOf(page, '#snippet'), /\.picnic::part.*data:image\/svg/s);
    assert.deepEqual(problems, []);
  });
});
