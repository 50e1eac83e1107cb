import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { open } from '../harness/browser.mjs';
import { bundle, checkTypes, openApp, sharedBrowser } from './app.mjs';
import {
  coreProject,
  coreTarball,
  gitProject,
  MANIFEST,
  run,
  runModule,
  runTool,
  startedClone,
  tarball,
  tarballProject,
} from './outside.mjs';
import { assertPlays, assertPlaysWithNoClick, clickToStart } from './player.mjs';

const CONSUMER = await readFile(new URL('consumer.ts', import.meta.url), 'utf8');

const installedIn = async (folder) =>
  (await readdir(join(folder, 'node_modules'))).filter((name) => !name.startsWith('.')).sort();

/** publint and attw exit with an error when they find a fault. */
async function lintPackage(file) {
  const { folder } = await startedClone();
  await runTool(folder, 'publint', '--strict', file);
  await runTool(folder, 'attw', '--profile', 'esm-only', '--no-definitely-typed', file);
}

function describeInstall(name, project, moduleResolution) {
  describe(`npm install from ${name}`, () => {
    it('brings Lit and nothing else', async () => {
      const folder = await project();
      const lit = ['@lit', '@lit-labs', '@types', 'lit', 'lit-element', 'lit-html'];
      assert.deepEqual(await installedIn(folder), [...lit, 'tile-merge-game']);
      assert.deepEqual(await readdir(join(folder, 'node_modules/@types')), ['trusted-types']);
    });

    it(`has types, with ${moduleResolution} resolution and no React`, async () => {
      const module = moduleResolution === 'bundler' ? 'esnext' : moduleResolution;
      await checkTypes(await project(), { 'consumer.ts': CONSUMER }, { module, moduleResolution });
    });

    it('imports every entry in Node, and the rules work there', async () => {
      const entries = Object.keys(MANIFEST.exports)
        .filter((entry) => !/^\.\/dist|json$/.test(entry))
        .map((entry) => `tile-merge-game${entry.slice(1).replace('*', 'de')}`);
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
  });
}

export function describeWaysIn() {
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

  describe('the tarball', () => {
    it('holds the built files, and neither the site nor the source', async () => {
      const files = (await run('.', 'tar', '-tzf', await tarball())).split('\n');
      const rest = files
        .map((file) => file.replace('package/', ''))
        .filter(
          (file) => !/^(dist\/lib\/(core|element|solver)\/.*\.(js|d\.ts)|README\.md)$/.test(file),
        );
      assert.deepEqual(rest.sort(), [
        'LICENSE',
        'custom-elements.json',
        'dist/tile-merge-game.ar.min.js',
        'dist/tile-merge-game.de.min.js',
        'dist/tile-merge-game.es.min.js',
        'dist/tile-merge-game.fr.min.js',
        'dist/tile-merge-game.ja.min.js',
        'dist/tile-merge-game.min.js',
        'dist/tile-merge-game.pt.min.js',
        'dist/tile-merge-game.zh.min.js',
        'dist/tile-merge.html',
        'dist/tm-hint.min.js',
        'package.json',
      ]);
    });

    it('passes publint and attw', async () => lintPackage(await tarball()));

    it('lets a bundler leave out what is not used', async () => {
      const folder = await tarballProject();
      const game = await bundle(folder, "import 'tile-merge-game';");
      assert.match(game, /Game over/);
      assert.doesNotMatch(game, /bestMove|tm-hint"|locales\//);
      const rules = await bundle(folder, "export { slide } from 'tile-merge-game/core';");
      assert.match(rules, /function slide\(/);
      assert.doesNotMatch(rules, /parseRecord|createGame|customElements/);
    });
  });

  describeInstall('the tarball', tarballProject, 'nodenext');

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

    it('passes publint and attw', async () => lintPackage(await coreTarball()));
  });

  describeInstall('a git URL', gitProject, 'bundler');
}
