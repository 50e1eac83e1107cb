// Writes custom-elements.json from the JSDoc of each class that has a `@tag`. It runs after tsc, whose
// output fills in what the analyzer cannot read from the source.
import { existsSync, readFileSync } from 'node:fs';
import { filesIn, readJson } from './packages/tooling/setup.mjs';

const SOURCE = 'packages/element/src';

/** The modules that export and register the elements, in the order of package.json's `exports`. */
const MODULES = [...new Set(Object.values(readJson('package.json').exports))]
  .filter((path) => /element\/src\/.*index\.js$/.test(path) && existsSync(path))
  .map((path) => path.slice('./'.length));
for (const path of MODULES) await import(`./${path}`);

const typesOf = (path) => path.replace(/js$/, 'd.ts');

let program;

/** The strings that a property is limited to, written as a union. Undefined for any other type. */
function stringUnionOf(element, property, path) {
  const checker = program.getTypeChecker();
  const file = checker.getSymbolAtLocation(program.getSourceFile(typesOf(path)));
  const exported = checker.tryGetMemberInModuleExports(element.name, file);
  const member = checker.getDeclaredTypeOfSymbol(exported).getProperty(property);
  const type = checker.getTypeOfSymbol(member);
  if (!type.isUnion() || !type.types.every((each) => each.isStringLiteral())) return undefined;
  return type.types.map(({ value }) => `'${value}'`).join(' | ');
}

/** The analyzer has already left out what is marked `@internal`. */
const isPublic = (member) =>
  (member.privacy ?? 'public') === 'public' && !member.static && Boolean(member.description);

/** The analyzer cannot see into `flag()` and `numeric()`, nor into a type's alias. */
function completeAttributes(element, path) {
  const { elementProperties } = customElements.get(element.tagName);
  const ofFields = element.members.flatMap((field) => {
    const { attribute = field.name.toLowerCase(), reflect } = elementProperties.get(field.name) ?? {
      attribute: false,
    };
    field.attribute = attribute || undefined;
    field.reflects = reflect || undefined;
    if (!attribute) return [];
    field.type = { text: stringUnionOf(element, field.name, path) ?? field.type?.text ?? 'string' };
    const { name: fieldName, description, type } = field;
    return { name: attribute, description, type, default: field.default, fieldName };
  });
  const withoutField = (element.attributes ?? []).filter(
    ({ name, fieldName, description }) =>
      !fieldName && description && !ofFields.some((other) => other.name === name),
  );
  element.attributes = [...ofFields, ...withoutField];
}

function publicModule(element, source) {
  const path = source.replace(/^packages(.*\/).*/, 'dist/lib$1index.js');
  if (!MODULES.includes(path)) throw new Error(`Add ${path} to "exports" in package.json`);
  const declaration = { name: element.name, module: path };
  element.members = element.members.filter(isPublic);
  // The analyzer also lists each `dispatchEvent` that it finds.
  element.events = element.events?.filter(({ description }) => description);
  element.superclass = { name: 'LitElement', package: 'lit' };
  for (const items of Object.values(element).filter(Array.isArray)) {
    for (const item of items) delete item.inheritedFrom;
  }
  completeAttributes(element, path);
  return {
    kind: 'javascript-module',
    path,
    declarations: [element],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ],
  };
}

/** Leaves the manifest with the public API alone, in modules that a user can import. */
const publicApi = {
  name: 'public-api',
  analyzePhase({ ts }) {
    program ??= ts.createProgram(MODULES.map(typesOf), { lib: ['lib.es5.d.ts'], types: [] });
  },
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = manifest.modules
      .flatMap(({ declarations, path }) =>
        declarations.filter(({ tagName }) => tagName).map((each) => publicModule(each, path)),
      )
      .sort((a, b) => MODULES.indexOf(a.path) - MODULES.indexOf(b.path));
  },
};

export default {
  // The elements, and the classes that they extend.
  globs: filesIn(SOURCE)
    .map((file) => `${SOURCE}/${file}`)
    .filter((file) => /@tag |abstract class/.test(readFileSync(file, 'utf8'))),
  litelement: true,
  packagejson: false,
  plugins: [publicApi],
};
