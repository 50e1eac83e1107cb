// Links that were shared must open in every later release.

/** Unlike `decodeURIComponent`, it takes a stray `%`. */
const decode = (text: string): string =>
  new URLSearchParams(`text=${text.replaceAll('&', '%26')}`).get('text') ?? '';

/** Every name and value of ours ends in a letter or a digit: a record, in its checksum. */
const withoutEnding = (text = ''): string => /^.*[a-z\d]/is.exec(text)?.[0].trim() ?? '';

/**
 * The names and values in a link's fragment, without what mail and chat add to it: escapes, line
 * breaks, invisible characters, a tracker's query, and the punctuation after it.
 */
export function readFragment(link: string): URLSearchParams {
  const text = decode(decode(link)).replace(/[\p{Cf}\r\n]/gu, '');
  const pairs = /#\??(.*)/s.exec(text)?.[1].split(/#|&(?:amp;)?/) ?? [];
  return new URLSearchParams(
    pairs.map((pair) => {
      const [, name, value] = /^([^=?]*)=?([^?]*)/.exec(pair) ?? [];
      return [withoutEnding(name), withoutEnding(value)];
    }),
  );
}
