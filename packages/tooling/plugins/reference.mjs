// Writes each element's tables in docs/reference.md from the manifest.
import { code, pageWith, table } from './markdown.mjs';

/**
 * The parts of the manifest that are used here.
 * @typedef {{ text: string }} Type
 * @typedef {{ name: string, description: string, default?: string }} Item
 * @typedef {Item & { type: Type, fieldName?: string, optional?: boolean }} Typed
 * @typedef {Typed & { kind: string, attribute?: string, parameters?: Typed[], return: { type: Type } }} Member
 * @typedef {Partial<Record<'slots' | 'cssParts' | 'cssProperties' | 'cssStates', Item[]>>} Lists
 * @typedef {Item & Lists & { tagName: string, members: Member[], attributes: Typed[], events?: Typed[] }} Tag
 */

const GAME = 'tile-merge-game';

/**
 * Each element's page, and the classic scripts that it needs.
 * @type {Record<string, [page: string, ...scripts: string[]]>}
 */
const ELEMENTS = {
  [GAME]: ['game', GAME],
  'tm-board': ['board', GAME],
  'tm-position-editor': ['position-editor', GAME, 'tm-analysis'],
  'tm-hint': ['hints', GAME, 'tm-hint'],
  'tm-replay': ['replay', 'tm-replay'],
  'tm-puzzle': ['puzzles', 'tm-puzzle'],
  'tm-review': ['review', 'tm-review'],
  'tm-analysis': ['analysis', GAME, 'tm-analysis'],
  'tm-daily': ['daily', GAME, 'tm-daily'],
  'tm-sound': ['sound', GAME, 'tm-sound'],
};

/**
 * A type, linked to the page's Types section if it has one of the project's names in it.
 * @param {string} text
 */
const typed = (text) => (/\b(?!Promise)[A-Z]/.test(text) ? `[${code(text)}](#types)` : code(text));

/**
 * A default that is not a value in the code is the end of the description, after "Default:".
 * @param {Item} item
 */
function defaultAndDescription(item) {
  const [description, inWords] = item.description.split(/\sDefault:\s(.*)\.$/s);
  return [item.default ? code(item.default) : (inWords ?? 'None'), description];
}

/**
 * @param {Typed} attribute
 * @param {string} tagName
 */
function attributeRow(attribute, tagName) {
  const { name, fieldName = name, type } = attribute;
  const [byDefault, description] = defaultAndDescription(attribute);
  const start = [code(name), code(fieldName)];
  if (name !== 'messages') {
    return [...start, typed(type.text.replace(' | undefined', '')), byDefault, description];
  }
  const link = `See [the keys](messages.md#${tagName}).`;
  return [...start, code('Record<string, string>'), byDefault, `${description} ${link}`];
}

/** @param {Member} method */
function methodRow({ name, parameters = [], return: { type }, description }) {
  const list = parameters.map(
    (each) => `${each.name}${each.optional ? '?' : ''}: ${each.type.text}`,
  );
  return [code(`${name}(${list.join(', ')})`), typed(type.text), description];
}

/** @param {Item} item */
const plainRow = ({ name, description }) => [name ? code(name) : '(default)', description];

/**
 * @param {Tag} tag
 * @returns {[title: string, headings: string[], rows?: string[][]][]}
 */
const tablesOf = (tag) => [
  [
    'Attributes',
    ['Attribute', 'Property', 'Type', 'Default'],
    tag.attributes.map((attribute) => attributeRow(attribute, tag.tagName)),
  ],
  [
    'Properties',
    ['Read-only property', 'Type', 'Default'],
    tag.members
      .filter(({ kind, attribute }) => kind === 'field' && !attribute)
      .map((field) => [code(field.name), typed(field.type.text), ...defaultAndDescription(field)]),
  ],
  [
    'Methods',
    ['Method', 'Returns'],
    tag.members.filter(({ kind }) => kind === 'method').map(methodRow),
  ],
  [
    'Events',
    ['Event', '`detail`'],
    tag.events?.map(({ name, type, description }) => [
      code(name),
      typed(type.text.replace(/^CustomEvent<(.*)>$/, '$1')),
      description,
    ]),
  ],
  ['Slots', ['Slot'], tag.slots?.map(plainRow)],
  ['Parts', ['Part'], tag.cssParts?.map(plainRow)],
  [
    'CSS properties',
    ['CSS property', 'Default'],
    tag.cssProperties?.map((item) => [code(item.name), ...defaultAndDescription(item)]),
  ],
  ['States', ['State'], tag.cssStates?.map(plainRow)],
];

/** @param {Tag} tag */
function section(tag) {
  const { tagName } = tag;
  const [page, ...scripts] = ELEMENTS[tagName];
  const name = code(`<${tagName}>`);
  const entry = tagName.replace(/^tm-/, `${GAME}/`);
  const files = scripts.map((script) => code(`dist/${script}.min.js`));
  // The game's headings are plain, since other pages link to them as `#parts` and so on.
  const suffix = tagName === GAME ? '' : ` of ${name}`;
  return [
    `## ${name}`,
    tag.description,
    [
      `- Import: ${code(`import '${entry}';`)}`,
      `- Classic ${files.length > 1 ? 'scripts' : 'script'}: ${files.join(' and ')}`,
      `- Class: ${code(tag.name)}`,
      `- Guide: [Using ${name}](${page}.md)`,
    ].join('\n'),
    ...tablesOf(tag).flatMap(([title, headings, rows]) =>
      rows?.length ? [`### ${title}${suffix}`, table([...headings, 'Description'], rows)] : [],
    ),
  ];
}

/** @param {Tag[]} tags */
export const reference = (tags) => pageWith('docs/reference.md', tags.flatMap(section));
