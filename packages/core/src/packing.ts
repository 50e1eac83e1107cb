// Moves are direction codes, written as the digits 0 to 3. Packed, three of them share a character.

const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export const MOVES_PER_CHARACTER = 3;

/** Packs the digits, first move highest. Zeros fill the last character. */
export function pack(digits: string): string {
  const characters: string[] = [];
  for (let at = 0; at < digits.length; at += MOVES_PER_CHARACTER) {
    const codeAt = (offset: number): number => digits.charCodeAt(at + offset) & 3;
    characters.push(BASE64URL[codeAt(0) * 16 + codeAt(1) * 4 + codeAt(2)]);
  }
  // Joining makes one flat string, where += would keep a node alive for each character.
  return characters.join('');
}

/** The code of the move at `index` in packed text. */
export function unpackAt(packed: string, index: number): number {
  const bits = BASE64URL.indexOf(packed[Math.floor(index / MOVES_PER_CHARACTER)]);
  return (bits >> (4 - 2 * (index % MOVES_PER_CHARACTER))) & 3;
}
