// What `npm pack` puts in the package, as a project that has installed it sees it.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { ROOT } from '../../packages/tooling/setup.mjs';
import { deadLinks } from '../docs/pages.mjs';
import { bundle } from './app.mjs';
import { runModule, runTool } from './commands.mjs';
import {
  coreProject,
  coreTarball,
  filesIn,
  PACKAGE_JSON,
  startedClone,
  tarball,
  tarballProject,
} from './projects.mjs';

const installed = async (path = '') =>
  join(await tarballProject(), 'node_modules/tile-merge-game', path);

/** publint and attw exit with an error when they find a fault. */
async function lintPackage(file) {
  const { folder } = await startedClone();
  await runTool(folder, 'publint', '--strict', file);
  await runTool(folder, 'attw', '--profile', 'esm-only', '--no-definitely-typed', file);
}

export function describeTarballs() {
  describe('the tarball', () => {
    it('holds the built files and the licences, and neither the site nor the source', async () => {
      const libraryOrDocs =
        /^(dist\/lib\/(core|element|solver)\/.*\.(js|d\.ts)|docs\/.*|demo\/recipes\/.*|dist\/themes\/(picnic\/\w+\.svg|inline\/\w+\.js)|dist\/elements\/chunks\/.*\.js)$/;
      const files = filesIn(await installed());
      assert.deepEqual(
        files.filter((file) => !libraryOrDocs.test(file)),
        [
          'CHANGELOG.md',
          'LICENSE',
          'LICENSE-idb',
          'LICENSE-lit',
          'README.md',
          'custom-elements.json',
          'demo/examples/article.html',
          'demo/page/hashes.ts',
          'demo/verify-server.mjs',
          ...['autoload.js', 'core.js', 'history.js', 'placeholders.css', 'solver.js'].map(
            (name) => `dist/elements/${name}`,
          ),
          'dist/rules-and-solver.d.ts',
          'dist/rules-and-solver.js',
          ...['phosphor', 'picnic', 'poster'].flatMap((name) => [
            `dist/themes/${name}.css`,
            `dist/themes/${name}.js`,
          ]),
          'dist/tile-merge-game.ar.min.js',
          'dist/tile-merge-game.de.min.js',
          'dist/tile-merge-game.es.min.js',
          'dist/tile-merge-game.fr.min.js',
          'dist/tile-merge-game.ja.min.js',
          'dist/tile-merge-game.min.js',
          'dist/tile-merge-game.pt.min.js',
          'dist/tile-merge-game.zh.min.js',
          'dist/tile-merge.html',
          ...['analysis', 'daily', 'hint', 'puzzle', 'replay', 'review', 'sound'].map(
            (name) => `dist/tm-${name}.min.js`,
          ),
          'dist/vscode.html-data.json',
          'dist/web-types.json',
          'package.json',
        ],
      );
    });

    it("holds the user's manual, and none of the contributor's pages", async () => {
      const docs = filesIn(await installed('docs'));
      assert.deepEqual(
        filesIn(join(ROOT, 'docs')).filter((file) => !docs.includes(file)),
        ['architecture.md', 'testing.md', 'tuning.md'],
      );
    });

    it('holds every file and heading that its manual links to', async () => {
      const root = await installed();
      const pages = filesIn(root).filter((file) => file.endsWith('.md'));
      assert.ok(pages.includes('README.md') && pages.includes('docs/game.md'));
      assert.deepEqual(deadLinks(root, pages), []);
    });

    it('holds every module that its recipes import', async () => {
      const entryPoints = filesIn(await installed('demo'))
        .filter((file) => /\.(ts|mjs)$/.test(file))
        .map((file) => `demo/${file}`);
      assert.ok(entryPoints.includes('demo/recipes/account/main.ts'));
      const options = { bundle: true, packages: 'external', format: 'esm', write: false };
      await build({ ...options, absWorkingDir: await installed(), entryPoints, outdir: 'out' });
    });

    it('has a version whose section opens the changelog, and that the manual installs', async () => {
      const { version } = PACKAGE_JSON;
      const text = async (path) => readFile(await installed(path), 'utf8');
      assert.equal(/^## (.*)/m.exec(await text('CHANGELOG.md'))[1], version);
      assert.ok((await text('docs/embedding.md')).includes(`tile-merge-game-${version}.tgz`));
    });

    it('has a manifest whose modules can be imported, and export and define what it says', async () => {
      const { modules } = JSON.parse(await readFile(await installed('custom-elements.json')));
      assert.equal(modules.length, 10);
      for (const { path, declarations } of modules) {
        const [{ name, tagName }] = declarations;
        assert.ok(existsSync(await installed(path)), path);
        const source = `import { ${name} } from 'tile-merge-game/${path}';
          console.log(customElements.get('${tagName}') === ${name});`;
        assert.equal(await runModule(await tarballProject(), source), 'true');
      }
    });

    it('exports the manifest and the editor data, and names them in package.json', async () => {
      const source = `import { createRequire } from 'node:module';
        const require = createRequire(process.cwd() + '/');
        const { customElements, 'web-types': webTypes } = require('tile-merge-game/package.json');
        const isNamed = (entry, path) =>
          require('tile-merge-game/' + entry) === require('./node_modules/tile-merge-game/' + path);
        console.log(
          isNamed('custom-elements.json', customElements),
          isNamed('web-types.json', webTypes),
          isNamed('vscode.html-data.json', 'dist/vscode.html-data.json'),
        );`;
      assert.equal(await runModule(await tarballProject(), source), 'true true true');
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

  describe("core's tarball", () => {
    it('holds its built files, its README and its licence', async () => {
      const files = filesIn(join(await coreProject(), 'node_modules/tile-merge-core'));
      assert.deepEqual(
        files.filter((file) => !/^dist\/[\w-]+\.(js|d\.ts)$/.test(file)),
        ['LICENSE', 'README.md', 'package.json'],
      );
    });

    it('passes publint and attw', async () => lintPackage(await coreTarball()));
  });
}
