import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { serveDemo } from '../../packages/tooling/dev-server.mjs';
import { freePort } from '../../packages/tooling/loopback.mjs';
import { ROOT, serve } from '../harness/browser.mjs';
import { RUNNER } from '../harness/run-browser-tests.mjs';

const PRINT_LISTENERS = ['--import', './test/harness/print-listeners.mjs'];

const addressesIn = (output) => [...new Set(output.match(/(?<=^listening on ).*/gm))];

describe('the demo server', () => {
  let server;
  let port;
  let output = '';

  before(async () => {
    port = await freePort();
    const script = `import { serveDemo } from './packages/tooling/dev-server.mjs';
      console.log(await serveDemo('${port}'));`;
    server = spawn(process.execPath, [...PRINT_LISTENERS, '--input-type=module', '-e', script], {
      cwd: ROOT,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => (output += text).includes('/demo/') && resolve());
      server.on('exit', () => reject(new Error(`The server ended: ${output}`)));
    });
  });

  after(() => server.kill());

  /** Sends the path as written, where fetch() would tidy it. */
  async function request(path) {
    const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
    return response.resume();
  }

  it('listens on loopback only, at the port that it was given', () => {
    assert.deepEqual(addressesIn(output), ['127.0.0.1']);
    assert.ok(output.includes(`http://127.0.0.1:${port}/demo/`));
  });

  it('sends the root to the demo', async () => {
    assert.equal((await request('/?size=5')).headers.location, '/demo/?size=5');
  });

  it('serves TypeScript as JavaScript, and the built files', async () => {
    for (const path of ['/packages/core/src/index.ts', '/dist/lib/core/src/index.js']) {
      const { statusCode, headers } = await request(path);
      assert.equal(statusCode, 200);
      assert.match(headers['content-type'], /javascript/);
    }
  });

  it('serves the downloads as they were built', async () => {
    for (const name of ['tile-merge-game.min.js', 'tm-hint.min.js', 'tile-merge.html']) {
      const response = await fetch(`http://127.0.0.1:${port}/dist/${name}`);
      assert.match(response.headers.get('content-type'), /javascript|html/);
      assert.ok((await response.text()) === readFileSync(join(ROOT, 'dist', name), 'utf8'), name);
    }
    assert.equal((await request('/dist/missing.js')).statusCode, 404);
  });

  it('keeps hidden files and the rest of the checkout to itself', async () => {
    for (const path of [
      '/.git',
      '/.git/config',
      '/.gitignore',
      '/%2egitignore',
      '/package.json',
      '/demo/../.gitignore',
      '/demo/%2e%2e%2fpackage.json',
      '/__wds-outside-root__/0/package.json',
      '/demo/%',
    ]) {
      assert.equal((await request(path)).statusCode, 404, path);
    }
  });

  it('names a bad or busy port', async (t) => {
    await assert.rejects(serveDemo('eighty'), /PORT must be a whole number .* not "eighty"/);
    const other = await serve();
    t.after(() => other.close());
    await assert.rejects(serveDemo(new URL(other.url).port), /EADDRINUSE.*set PORT/);
  });
});

describe("the test runner's server", () => {
  it('listens on loopback only', async () => {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [...PRINT_LISTENERS, RUNNER, '--files', 'test/harness/samples/passing.js'],
      { cwd: ROOT, env: { ...process.env, ENGINES: 'chromium' } },
    );
    assert.deepEqual(addressesIn(stdout), ['127.0.0.1']);
  });
});
