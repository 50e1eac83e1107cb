/** Each square stands for the tiles from its value up. */
const SQUARES: [number, string][] = [
  [2048, '🌟'],
  [1024, '🟩'],
  [512, '🟦'],
  [256, '🟪'],
  [128, '🟥'],
  [32, '🟧'],
  [8, '🟨'],
  [2, '⬜'],
];
const EMPTY_SQUARE = '⬛';
const LEFT_TO_RIGHT_MARK = '\u200e';

/** A board as lines of emoji to share. Among right-to-left text, it needs `rtl` or is mirrored. */
export function emojiBoard(cells: readonly number[], { rtl = false } = {}): string {
  const size = Math.sqrt(cells.length);
  const squares = cells.map((tile) => SQUARES.find(([from]) => tile >= from)?.[1] ?? EMPTY_SQUARE);
  const rows = Array.from({ length: size }, (_, row) =>
    squares.slice(row * size, (row + 1) * size),
  );
  return rows.map((row) => (rtl ? LEFT_TO_RIGHT_MARK : '') + row.join('')).join('\n');
}
