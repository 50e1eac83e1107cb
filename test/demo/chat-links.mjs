// What chat apps, mail and the sentence around a link do to its fragment.

const ENDINGS = ['.', ').', '。', '**', '_', '”', '»', '…', '`', '/', '\u200e', '!!!!!!', ' 🎉'];
const MARKUP = ["'s", '</a>', '|label', '](https://example.org)', '%0A%0ASent from my phone'];
const ADDED = ['?fbclid=x', '/?utm_source=a&utm_medium=b', '&utm_source=a', '#top'];

/** Each as a browser's `location.hash` has it. */
export const asChatsLeave = (fragment) =>
  [
    ...[...ENDINGS, ...MARKUP, ...ADDED].map((ending) => fragment + ending),
    fragment.replace(/.{4}/g, '$&\u200b'),
    fragment.replace(/.{4}/g, '$&%0D%0A'),
    fragment.replace(/[-_]/g, '\\$&'),
    fragment.replace('&', '&amp;'),
    fragment.replace(/[a-z]/, (letter) => letter.toUpperCase()),
    `#${encodeURIComponent(fragment.slice(1))}`,
    `#${encodeURIComponent(encodeURIComponent(fragment.slice(1)))}`,
  ].map((changed) => new URL(changed, 'https://example.org/').hash);
