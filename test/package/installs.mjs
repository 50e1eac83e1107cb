// Each way to get the game: a clone, a tarball, a git URL, and core alone.
import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { open } from '../harness/browser.mjs';
import { bundle, checkTypes, openApp, sharedBrowser } from './app.mjs';
import { run, runModule } from './commands.mjs';
import { itMakesTheGamesPage } from './games-page.mjs';
import { assertPlays, assertPlaysWithNoClick, clickToStart } from './player.mjs';
import {
  autoCrlfClone,
  coreProject,
  gitProject,
  PACKAGE_JSON,
  startedClone,
  tarballProject,
} from './projects.mjs';

const CONSUMER = await readFile(new URL('consumer.ts', import.meta.url), 'utf8');

const installedIn = async (folder) =>
  (await readdir(join(folder, 'node_modules'))).filter((name) => !name.startsWith('.')).sort();

function describeNpmInstall(name, project, moduleResolution) {
  describe(`npm install from ${name}`, () => {
    it('brings Lit, idb and nothing else', async () => {
      const folder = await project();
      const others = ['@lit', '@lit-labs', '@types', 'idb', 'lit', 'lit-element', 'lit-html'];
      assert.deepEqual(await installedIn(folder), [...others, 'tile-merge-game']);
      assert.deepEqual(await readdir(join(folder, 'node_modules/@types')), ['trusted-types']);
    });

    it(`has types, with ${moduleResolution} resolution and neither React nor Svelte`, async () => {
      const module = moduleResolution === 'bundler' ? 'esnext' : moduleResolution;
      await checkTypes(await project(), { 'consumer.ts': CONSUMER }, { module, moduleResolution });
    });

    it('imports every entry in Node, and the rules work there', async () => {
      const entries = Object.keys(PACKAGE_JSON.exports)
        .map((entry) => entry.replace(/^.\/elements\/\*/, './elements/autoload.js'))
        .filter((entry) => !/^\.\/dist|(json|css)$/.test(entry))
        .map(
          (entry) =>
            `tile-merge-game${entry.slice(1).replace('*', entry.includes('themes') ? 'picnic' : 'de')}`,
        );
      const output = await runModule(
        await project(),
        `${entries.map((entry) => `import '${entry}';`).join('')}
        import { TileMergeGame } from 'tile-merge-game';
        import { createGame, move } from 'tile-merge-game/core';
        const { score } = move(createGame({ start: '4 4 . . . . . . .' }), 'left');
        console.log(TileMergeGame.name, score, typeof window, typeof document);`,
      );
      assert.equal(output, 'TileMergeGame 8 undefined undefined');
    });

    it('plays after a tree-shaking bundler, from bare imports', async (t) => {
      const source = "import 'tile-merge-game'; import 'tile-merge-game/hint';";
      const script = await bundle(await project(), source, { minify: true });
      const body = '<tile-merge-game><tm-hint slot="actions"></tm-hint></tile-merge-game>';
      const { page, problems } = await openApp(t, body, script);
      await clickToStart(page);
      await assertPlays(page);
      assert.ok(await page.$('tm-hint:defined'));
      assert.deepEqual(problems, []);
    });

    itMakesTheGamesPage(project, 'node_modules/tile-merge-game/dist');
  });
}

export function describeInstalls() {
  describe('npm start on a fresh clone', () => {
    it('serves a demo on loopback that plays with no click', async () => {
      const { url } = await startedClone();
      assert.equal(new URL(url).hostname, '127.0.0.1');
      const { page, requests, problems } = await open(await sharedBrowser(), url);
      await assertPlaysWithNoClick(page);
      assert.deepEqual([...new Set(requests.map((to) => new URL(to).host))], [new URL(url).host]);
      assert.deepEqual(problems, []);
      await page.close();
    });

    it('keeps .git to itself', async () => {
      const { url } = await startedClone();
      assert.equal((await fetch(new URL('/.git/HEAD', url))).status, 404);
    });

    it('leaves the lock file as it was', async () => {
      const { folder } = await startedClone();
      assert.equal(await run(folder, 'git', 'status', '--short', 'package*.json'), '');
    });
  });

  describe('a clone with core.autocrlf', () => {
    it('has the line endings that the lint and the tests expect', async () => {
      const files = await run(await autoCrlfClone(), 'git', 'ls-files', '--eol');
      assert.match(files, /w\/lf .*package\.json/);
      assert.deepEqual(files.match(/w\/(crlf|mixed).*/g), null);
    });
  });

  describeNpmInstall('the tarball', tarballProject, 'nodenext');

  describe('core, packed alone', () => {
    it("brings nothing with it, and runs its README's sample", async () => {
      const folder = await coreProject();
      assert.deepEqual(await installedIn(folder), ['tile-merge-core']);
      const readme = await readFile(join(folder, 'node_modules/tile-merge-core/README.md'), 'utf8');
      const [, sample] = /```js\n(.*?)```/s.exec(readme);
      assert.equal(await runModule(folder, sample), sample.match(/(?<=; \/\/ ).*/g).join('\n'));
    });

    it('has types that need neither the DOM nor Node', async () => {
      const source = `import { createGame, move } from 'tile-merge-core';
        export const score: number = move(createGame(), 'up').score;
        // @ts-expect-error
        move(createGame(), 'north');`;
      const options = { module: 'nodenext', lib: ['es2022'] };
      await checkTypes(await coreProject(), { 'consumer.ts': source }, options);
    });
  });

  describeNpmInstall('a git URL', gitProject, 'bundler');
}
