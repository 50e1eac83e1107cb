// Type-checks, bundles and opens a small app in a project that has installed the package.
import { build } from 'esbuild';
import { open, serve, sharedChromium } from '../harness/browser.mjs';
import { runTool } from './commands.mjs';
import { writeFiles } from './projects.mjs';

let launched;

export const sharedBrowser = () => (launched ??= sharedChromium());

export async function closeBrowser() {
  await (await launched)?.close();
}

/** Writes `files` with a tsconfig.json that is strict, and checks the package's declarations too. */
export function writeStrictProject(folder, files, compilerOptions) {
  const config = {
    compilerOptions: {
      strict: true,
      noEmit: true,
      target: 'es2022',
      types: [],
      skipDefaultLibCheck: true,
      ...compilerOptions,
    },
    files: Object.keys(files),
  };
  return writeFiles(folder, { ...files, 'tsconfig.json': JSON.stringify(config) });
}

export async function checkTypes(folder, files, compilerOptions) {
  await writeStrictProject(folder, files, compilerOptions);
  await runTool(folder, 'tsc');
}

/** Bundles and tree-shakes `contents` as a module of the project. */
export async function bundle(folder, contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder, loader: 'jsx' },
    absWorkingDir: folder,
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** Opens a page with the given body and module script, until the test `t` ends. */
export async function openApp(t, body, script) {
  const site = await serve({
    routes: {
      '/': `<!doctype html>${body}<script type="module" src="/app.js"></script>`,
      '/app.js': script,
    },
  });
  t.after(() => site.close());
  // A game with no seed takes one from Math.random(), and every run should play the same game.
  const fixSeed = (page) => page.evaluateOnNewDocument(() => (Math.random = () => 0.2048));
  const opened = await open(await sharedBrowser(), site.url, fixSeed);
  t.after(() => opened.page.browserContext().close());
  return opened;
}
