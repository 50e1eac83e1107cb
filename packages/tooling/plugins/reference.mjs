// Writes each element's tables in docs/reference.md from the manifest.
import { existsSync, readFileSync } from 'node:fs';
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
 * @param {Map<string, string>} firstTags The tag under which each row was first written.
 */
function section({ path, declarations: [tag] }, firstTags) {
  const [, folder = ''] = /src(\/.+)\/index/.exec(path) ?? [];
  const script = `${tag.tagName}.min.js`;
  const orScript = existsSync(join(ROOT, 'dist', script)) ? `, or load \`${script}\`` : '';
  const lines = [
    `## \`<${tag.tagName}>\``,
    firstParagraph(tag),
    `Import \`tile-merge-game${folder}\`${orScript}. Class: \`${tag.name}\`.`,
  ];

  for (const [heading, items = []] of Object.entries(listsOf(tag))) {
    if (items.length === 0) continue;
    const firstTagOf = (/** @type {Item} */ item) => firstTags.get(heading + row(item));
    const own = items.filter((item) => !firstTagOf(item));
    lines.push(`### ${heading}`);
    if (own.length > 0) lines.push(['| Name | Meaning |', '|---|---|', ...own.map(row)].join('\n'));
    for (const other of new Set(items.flatMap((item) => firstTagOf(item) ?? []))) {
      const names = items.filter((item) => firstTagOf(item) === other).map(({ name }) => name);
      lines.push(`As in [\`<${other}>\`](#${other}): \`${names.join('`, `')}\`.`);
    }
    for (const item of own) firstTags.set(heading + row(item), tag.tagName);
  }
  return lines.join('\n\n');
}

/** @param {Module[]} modules */
export function reference(modules) {
  const firstTags = new Map();
  const sections = modules.map((module) => section(module, firstTags)).join('\n\n');
  const page = readFileSync(join(ROOT, PAGE), 'utf8');
  return { [PAGE]: page.replace(GENERATED, () => `\n${sections}\n\n`) };
}
