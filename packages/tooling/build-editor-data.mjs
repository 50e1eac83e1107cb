// Turns custom-elements.json into the files from which editors complete and explain the tags.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './setup.mjs';

/**
 * The parts of the manifest that are used here.
 * @typedef {{ name: string, description: string }} Item
 * @typedef {Item & { type: { text: string } }} Attribute
 * @typedef {Item & { tagName: string, attributes: Attribute[], slots?: Item[], events?: Item[] }} Tag
 */

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

/** @type {{ modules: { declarations: Tag[] }[] }} */
const manifest = readJson('custom-elements.json');
const tags = manifest.modules.flatMap(({ declarations }) => declarations);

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

/** https://github.com/microsoft/vscode-html-languageservice/blob/main/docs/customData.md */
const vsCodeData = {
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
};

const { name, version } = readJson('package.json');

/** https://plugins.jetbrains.com/docs/intellij/polysymbols-web-types.html */
const webTypes = {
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
};

const FILES = { 'vscode.html-data.json': vsCodeData, 'web-types.json': webTypes };
for (const [file, data] of Object.entries(FILES)) {
  writeFileSync(join(ROOT, 'dist', file), `${JSON.stringify(data, null, 2)}\n`);
}
