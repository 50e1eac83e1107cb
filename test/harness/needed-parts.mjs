// What a test needs, of the build and of a browser, judged by the paths that it and its helpers name.
// A wrong guess cannot test stale output, since the build deletes that.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SIGNS = {
  scripts:
    /\.min\.js|tile-merge\.html|rules-and-solver|\/themes\/|autoload|\.worker\.js|\bbundle\(|dev-server/,
  site: /\bsite\/|verify-server/,
  manifest: /custom-elements\.json|html-data|web-types/,
};

/** The text of a file, and of the helpers in test/ that it imports, but for the harness. */
function textOf(file, seen) {
  if (seen.has(file) || !existsSync(file)) return '';
  seen.add(file);
  const text = readFileSync(file, 'utf8');
  const helpers = [...text.matchAll(/'(\.[^']+\.mjs)'/g)]
    .map(([, path]) => join(file, '..', path))
    .filter((path) => /^test.(?!harness)/.test(path));
  return text + helpers.map((helper) => textOf(helper, seen)).join('');
}

/** Takes paths from the checkout's root. Browser tests run from source, and need no part. */
export function neededParts(nodeFiles) {
  const seen = new Set();
  const text = nodeFiles.map((file) => textOf(join(file), seen)).join('');
  return ['lib', ...Object.keys(SIGNS).filter((part) => SIGNS[part].test(text))];
}

export const needsBrowser = (nodeFile) =>
  textOf(join(nodeFile), new Set()).includes('sharedChromium');
