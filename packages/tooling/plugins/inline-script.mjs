// Puts a script inside its page, which saves a first visit one round trip to the host.
import { posix } from 'node:path';

const GLOBAL = 'globalThis.tileMergeDemo';

/**
 * Either `</script` or `<!--` would change where an HTML parser thinks the script ends.
 * @param {string} code
 */
export const safeInPage = (code) => code.replace(/<(?=\/script|!--)/gi, '\\x3c');

/**
 * Splits an entry chunk into the code for its page, and the text that its file then has. The chunks
 * that load later still import that file, since nothing can import from a page. So the page leaves
 * its exports on a global, and the file passes them on. They are read once, so none may be a `let`.
 * @param {import('rollup').OutputChunk} chunk A minified one.
 */
export function splitForPage({ code, exports, fileName }) {
  const forPage = code
    .replaceAll('import("./', `import("./${posix.dirname(fileName)}/`)
    .replace(
      /export(\{[^}]*\});\s*$/,
      (_, names) => `${GLOBAL}=${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')};`,
    );
  return { inPage: safeInPage(forPage), inFile: `export const{${exports.join()}}=${GLOBAL};\n` };
}
