// Turns custom-elements.json into the files from which editors complete and explain the tags.
// custom-element-vs-code-integration would write `paused=""`, and offer a type's name as a value.
import { readJson } from '../setup.mjs';

/**
 * The parts of the manifest that are used here.
 * @typedef {{ name: string, description: string }} Item
 * @typedef {Item & { type: { text: string } }} Attribute
 * @typedef {Item & { tagName: string, attributes: Attribute[], slots?: Item[], events?: Item[] }} Tag
 */

/** @param {Attribute} attribute */
const isBoolean = ({ type }) => type.text === 'boolean';

/**
 * The strings that an attribute is limited to, if it is.
 * @param {Attribute} attribute
 */
const choicesOf = ({ type }) => [...type.text.matchAll(/'(.*?)'/g)].map(([, choice]) => choice);

/** @param {string} value */
const markdown = (value) => ({ kind: 'markdown', value });

/** @param {Item} item */
const nameAndDescription = ({ name, description }) => ({ name, description });

/**
 * https://github.com/microsoft/vscode-html-languageservice/blob/main/docs/customData.md
 * @param {Tag[]} tags
 */
const vsCodeData = (tags) => ({
  version: 1.1,
  tags: tags.map((tag) => ({
    name: tag.tagName,
    description: markdown(tag.description),
    attributes: tag.attributes.map((attribute) => ({
      name: attribute.name,
      description: markdown(attribute.description),
      // The set `v` marks an attribute that is written with no value.
      ...(isBoolean(attribute)
        ? { valueSet: 'v' }
        : { values: choicesOf(attribute).map((name) => ({ name })) }),
    })),
  })),
});

const { name, version } = readJson('package.json');

/**
 * https://plugins.jetbrains.com/docs/intellij/polysymbols-web-types.html
 * @param {Tag[]} tags
 */
const webTypes = (tags) => ({
  $schema: 'https://raw.githubusercontent.com/JetBrains/web-types/master/schema/web-types.json',
  name,
  version,
  'description-markup': 'markdown',
  'js-types-syntax': 'typescript',
  contributions: {
    html: {
      elements: tags.map((tag) => ({
        name: tag.tagName,
        description: tag.description,
        attributes: tag.attributes.map((attribute) => ({
          ...nameAndDescription(attribute),
          value: {
            type:
              isBoolean(attribute) || choicesOf(attribute).length > 0
                ? attribute.type.text
                : 'string',
          },
        })),
        slots: tag.slots?.map(nameAndDescription),
        js: { events: tag.events?.map(nameAndDescription) },
      })),
    },
  },
});

/** @param {object} data */
const json = (data) => `${JSON.stringify(data, null, 2)}\n`;

/** @param {Tag[]} tags */
export const editorData = (tags) => ({
  'dist/vscode.html-data.json': json(vsCodeData(tags)),
  'dist/web-types.json': json(webTypes(tags)),
});
