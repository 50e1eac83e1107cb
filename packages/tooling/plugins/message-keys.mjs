// Writes the tables in docs/messages.md from the English messages.ts files. It runs after tsc.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../setup.mjs';
import { code, pageWith, table } from './markdown.mjs';

const BOARD = "[the board's keys](#tm-board)";
const HABITS = '[the keys of the habits](#habits)';

/**
 * Each section lists the keys of the messages.ts in its `folders`, and then the game's keys that it
 * borrows. It links to the sections in `also`.
 * @type {{ title: string, folders: string[], borrows?: string, also?: string[] }[]}
 */
const SECTIONS = [
  { title: '`<tile-merge-game>`', folders: ['shared/text'] },
  {
    title: '`<tm-board>`',
    folders: [],
    borrows: `board help empty boardArrow boardWrongArrow boardHighlight up right down left
      kilo mega giga`,
  },
  { title: '`<tm-position-editor>`', folders: ['shared/editing'], also: [BOARD] },
  { title: '`<tm-hint>`', folders: ['elements/hint'] },
  { title: '`<tm-replay>`', folders: ['elements/replay', 'shared/viewer'], also: [BOARD] },
  {
    title: '`<tm-puzzle>`',
    folders: ['elements/puzzle'],
    borrows: 'tryAgain movesLeft help helpTouch blocked spawned undone up right down left',
    also: [BOARD, HABITS],
  },
  { title: '`<tm-review>`', folders: ['elements/review', 'shared/viewer'], also: [BOARD, HABITS] },
  {
    title: '`<tm-analysis>`',
    folders: ['elements/analysis', 'shared/editing'],
    also: [BOARD, HABITS, "[the game's keys](#tile-merge-game) for its practice game"],
  },
  { title: '`<tm-daily>`', folders: ['elements/daily'] },
  { title: '`<tm-sound>`', folders: ['elements/sound'] },
  { title: 'Habits', folders: ['shared/habits'] },
];

/** A key of an object, and the one-line comment above it. */
const ENTRY = /^(?: {2}\/\*\* (.*) \*\/\n)? {2}(\w+):/gm;

/**
 * A row for each key that the folder's messages.ts writes itself, with its comment as the note.
 * @param {string} folder
 */
async function rowsIn(folder) {
  const source = readFileSync(join(ROOT, `packages/element/src/${folder}/messages.ts`), 'utf8');
  const built = pathToFileURL(join(ROOT, `dist/lib/element/src/${folder}/messages.js`));
  const exported = await import(built.href);
  const [, english] = Object.entries(exported).find(([name]) => name.endsWith('ENGLISH')) ?? [];
  return [...source.matchAll(ENTRY)]
    .filter(([, , key]) => key in english)
    .map(([, note = '', key]) => [code(key), english[key], note]);
}

/** @param {(typeof SECTIONS)[number]} section */
async function blocksOf({ title, folders, borrows, also }) {
  const own = await Promise.all(folders.map(rowsIn));
  const ofGame = await rowsIn('shared/text');
  const borrowed = (borrows?.split(/\s+/) ?? []).flatMap((key) =>
    ofGame.filter(([name]) => name === code(key)),
  );
  return [
    `## ${title}`,
    table(['Key', 'English text', 'Note'], [...own.flat(), ...borrowed]),
    ...(also ? [`It also takes ${new Intl.ListFormat('en-GB').format(also)}.`] : []),
  ];
}

export const messageKeys = async () =>
  pageWith('docs/messages.md', (await Promise.all(SECTIONS.map(blocksOf))).flat());
