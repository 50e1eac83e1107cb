// Writes each element's tables in docs/reference.md from the manifest.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup.mjs';

/**
 * The parts of the manifest that are used here.
 * @typedef {{ name: string, description?: string, default?: string }} Item
 * @typedef {Item & { kind: string, attribute?: string, readonly?: boolean, parameters?: Parameter[] }} Member
 * @typedef {Item & { optional?: boolean }} Parameter
 * @typedef {'attributes' | 'events' | 'slots' | 'cssParts' | 'cssProperties' | 'cssStates'} List
 * @typedef {Item & { tagName: string, members: Member[] } & Partial<Record<List, Item[]>>} Tag
 * @typedef {{ path: string, declarations: Tag[] }} Module
 */

const PAGE = 'docs/reference.md';
const GENERATED = /(?<=<!-- prettier-ignore-start -->\n).*(?=<!-- prettier-ignore-end -->)/s;

/** These mean the same on every element that has them, so each is described once. */
const COMMON = /^(messages|faces|focus\(.*|button|picture|--tm-.*)$/;

/** @param {Item} item */
const firstParagraph = ({ description = '' }) => description.split('\n\n')[0].replaceAll('\n', ' ');

/** @param {Member} method */
function signature({ name, parameters = [] }) {
  const list = parameters.map((each) => each.name + (each.optional || each.default ? '?' : ''));
  return `${name}(${list.join(', ')})`;
}

/** @param {Item & { readonly?: boolean }} item */
function meaning(item) {
  const hasDefault = /^(\d|'[^'])/.test(item.default ?? '') && !item.readonly;
  const notes = [
    hasDefault ? `Default: \`${item.default?.replaceAll("'", '')}\`.` : [],
    item.readonly ? 'Read-only.' : [],
  ];
  return [firstParagraph(item), ...notes.flat()].join(' ').replaceAll('|', '\\|');
}

/**
 * @param {Tag} tag
 * @returns {Record<string, Item[] | undefined>}
 */
const listsOf = (tag) => ({
  Attributes: tag.attributes,
  Properties: tag.members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
  Methods: tag.members
    .filter(({ kind }) => kind === 'method')
    .map((method) => ({ ...method, name: signature(method) })),
  Events: tag.events,
  Slots: tag.slots,
  Parts: tag.cssParts,
  'CSS properties': tag.cssProperties,
  States: tag.cssStates,
});

/** @param {Item} item */
const row = (item) => `| ${item.name ? `\`${item.name}\`` : '(default)'} | ${meaning(item)} |`;

/**
 * @param {Module} module
 * @param {Set<string>} written The rows of the sections above.
 */
function section({ declarations: [tag] }, written) {
  const isGame = tag.tagName === 'tile-merge-game';
  const lines = [`## \`<${tag.tagName}>\``, `${firstParagraph(tag)} Class: \`${tag.name}\`.`];
  const repeated = [];

  for (const [heading, items = []] of Object.entries(listsOf(tag))) {
    const keyOf = (/** @type {Item} */ item) =>
      heading + (COMMON.test(item.name) ? item.name : row(item));
    const own = items.filter((item) => !written.has(keyOf(item)));
    const names = items.filter((item) => !own.includes(item)).map(({ name }) => `\`${name}\``);
    if (names.length > 0) repeated.push(`${heading}: ${names.join(', ')}.`);
    if (own.length === 0) continue;
    // Other pages link to the game's tables.
    if (isGame) lines.push(`### ${heading}`);
    lines.push(
      [`| ${isGame ? 'Name' : heading} | Meaning |`, '|---|---|', ...own.map(row)].join('\n'),
    );
    for (const item of own) written.add(keyOf(item));
  }
  if (repeated.length > 0) lines.push(`The rest are as above. ${repeated.join(' ')}`);
  return lines.join('\n\n');
}

/** @param {Module[]} modules */
export function reference(modules) {
  const written = new Set();
  const sections = modules.map((module) => section(module, written)).join('\n\n');
  const page = readFileSync(join(ROOT, PAGE), 'utf8');
  return { [PAGE]: page.replace(GENERATED, () => `\n${sections}\n\n`) };
}
