// Links that were shared must open in every later release.

/** Unlike `decodeURIComponent`, it does not throw on a stray `%`. */
const decode = (text: string): string =>
  new URLSearchParams(`text=${text.replaceAll('&', '%26')}`).get('text') ?? '';

/** A blank line, a quote, or the markup of HTML, Markdown or a chat's labelled link. */
const LINK_END = /\n\s*\n|["'’<>|]|\]\(/;

/**
 * Drops trailing punctuation. That is safe, since all our names and values end in a letter or a
 * digit.
 */
const withoutEnding = (text = ''): string => /^.*[a-z\d]/is.exec(text)?.[0].trim() ?? '';

/**
 * The names and values in a link's fragment, without what mail and chat add to it: escapes, line
 * breaks, invisible characters, Markdown's backslashes, a tracker's query, and the punctuation after it.
 */
export function readFragment(link: string): URLSearchParams {
  const [, ...fragments] = decode(decode(link)).split(/#\??/);
  const pairs = fragments.flatMap((text) => text.split(LINK_END)[0].split(/&(?:amp;)?/));
  return new URLSearchParams(
    pairs.map((pair) => {
      const visible = pair.replace(/[\p{Cf}\r\n\\]/gu, '').trim();
      const [, name, value] = /^([\w-]*)[^=?]*=?([^?]*)/.exec(visible) ?? [];
      return [withoutEnding(name).toLowerCase(), withoutEnding(value)];
    }),
  );
}
