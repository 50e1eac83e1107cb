// A variation as text that fits in a link, such as `2-2-0-0-4-0-0-0-0_l8_U3_r`. A step is a whole
// board, or a move's first letter and the cell of its new tile. A capital means that this was a 4.
import { slide } from '../../../../core/src/index.js';
import { DIRECTIONS } from '../../../../core/src/internal.js';
import type { Cells } from '../../shared/editing/cells.js';
import { readPosition } from '../../shared/editing/read-position.js';
import { Variation, type Step } from './variation.js';

const MOST_CHARACTERS = 100_000;

function wordOf({ cells, move, awaitsTile }: Step, before?: Step): string {
  if (!move || !before) return cells.join('-');
  if (awaitsTile) return move[0];
  const cell = slide(before.cells, move).cells.findIndex((tile, at) => tile !== cells[at]);
  return (cells[cell] === 4 ? move[0].toUpperCase() : move[0]) + cell;
}

/** The text is empty until a move is played. Of several edits in a row, only the last is kept. */
export function formatLine({ steps, step: shown }: Variation): string {
  if (!steps.some(({ move }) => move)) return '';
  const kept = steps.filter((step, index) => {
    const next = steps[index + 1];
    return step.move || step === shown || !next || next.move;
  });
  return kept.map((step, index) => wordOf(step, kept[index - 1])).join('_');
}

function boardOf(word: string): Cells | undefined {
  const reading = readPosition(word.replaceAll('-', ' '), new Map());
  return 'cells' in reading ? reading.cells : undefined;
}

/** Returns whether the word is a step that can follow. */
function addWord(variation: Variation, word: string): boolean {
  const [, letter, cell] = /^([a-z])(\d*)$/i.exec(word) ?? [];
  const move = DIRECTIONS.find(([first]) => first === letter?.toLowerCase());
  if (!move) {
    const cells = boardOf(word);
    if (cells) variation.add({ cells });
    return Boolean(cells);
  }
  if (!variation.play(move)) return false;
  if (cell) variation.place(Number(cell), letter === move[0] ? 2 : 4);
  return !cell || !variation.step.awaitsTile;
}

/** The variation, at the step that has these cells. There is none if the text does not lead there. */
export function parseLine(text: string, cells: Cells): Variation | undefined {
  if (text.length > MOST_CHARACTERS) return undefined;
  const [first, ...words] = text.trim().split('_');
  const start = boardOf(first);
  const variation = start && new Variation(start);
  if (!variation || !words.every((word) => addWord(variation, word))) return undefined;
  return variation.goToBoard(cells) ? variation : undefined;
}
