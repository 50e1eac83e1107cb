// Lints scripts, style sheets and pages that are shipped together.
import { lintCss } from './lint-css.mjs';
import { lintJs, membersDefinedIn } from './lint-js.mjs';

function* partsOf(file, text) {
  if (file.endsWith('.css')) yield { file, css: text };
  if (file.endsWith('.js')) yield { file, js: text };
  if (!file.endsWith('.html')) return;
  for (const [, tag, attributes, body] of text.matchAll(/<(script|style)([^>]*)>([^]*?)<\/\1>/g)) {
    if (tag === 'style') yield { file, css: body };
    else if (!/type="(?!module)/.test(attributes)) yield { file, js: body };
  }
  for (const [, style] of text.replace(/<script[^]*?<\/script>/g, '').matchAll(/ style="(.*?)"/g)) {
    yield { file, css: `[style]{${style}}` };
  }
}

/** Takes `[name, text]` pairs. Gives `{ file, feature, browsers, where }` for each finding. */
export function lintFiles(files) {
  const parts = files.flatMap(([file, text]) => [...partsOf(file, text)]);
  // One chunk may read a member that another defines.
  const ownMembers = new Set(parts.flatMap(({ js = '' }) => [...membersDefinedIn(js)]));
  return parts.flatMap(({ file, css, js }) =>
    (js ? lintJs(js, ownMembers) : lintCss(css ?? '')).map((finding) => ({ file, ...finding })),
  );
}
