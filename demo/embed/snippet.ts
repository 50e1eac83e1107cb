import type { Design } from './design.js';

export type Way = 'script' | 'npm';

/** Longer attributes than this take a line each. */
const LONGEST_INLINE = 12;

/** All but plain ASCII is escaped, so that the snippet means the same in a page of any encoding. */
function writeAttribute([name, value]: readonly [string, string]): string {
  if (!value) return name;
  const quote = value.includes('"') ? "'" : '"';
  const unsafe = new RegExp(`[&<>${quote}]|[^ -~\\x80-\\x9f]`, 'gu');
  const escaped = value.replace(unsafe, (character) => `&#${character.codePointAt(0)};`);
  return `${name}=${quote}${escaped}${quote}`;
}

function writeLoader(way: Way, hasHints: boolean): string[] {
  if (way === 'script') {
    const files = ['tile-merge-game.min.js', ...(hasHints ? ['tm-hint.min.js'] : [])];
    return files.map((file) => `<script src="${file}"></script>`);
  }
  const modules = ['tile-merge-game', ...(hasHints ? ['tile-merge-game/hint'] : [])];
  return ['<script type="module">', ...modules.map((name) => `  import '${name}';`), '</script>'];
}

/** The HTML that puts a design on a page. */
export function writeSnippet({ attributes, properties, hasHints }: Design, way: Way): string {
  const style = [...properties].map(([name, value]) => `${name}: ${value}`).join('; ');
  const written = [...attributes, ...(style ? [['style', style] as const] : [])].map(
    writeAttribute,
  );
  const opening =
    written.join(' ').length > LONGEST_INLINE
      ? `<tile-merge-game\n  ${written.join('\n  ')}\n>`
      : `<${['tile-merge-game', ...written].join(' ')}>`;
  const content = hasHints ? '\n  <tm-hint slot="actions"></tm-hint>\n' : '';
  return [...writeLoader(way, hasHints), `${opening}${content}</tile-merge-game>`].join('\n');
}
