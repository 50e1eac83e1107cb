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
let checker;
/** The type that maps each event's name to its type. */
let eventMap;

/** A union of strings is written out, since the name of its alias would tell a reader nothing. */
function spelledOut(type) {
  if (!type.isUnion() || !type.types.every((each) => each.isStringLiteral())) return undefined;
  // The checker lists them in the order in which it first met them, anywhere in the program.
  const written = type.aliasSymbol?.declarations[0].getText() ?? '';
  return type.types
    .map(({ value }) => `'${value}'`)
    .sort((a, b) => written.indexOf(a) - written.indexOf(b))
    .join(' | ');
}

const typeOfProperty = (type, name) => checker.getTypeOfSymbol(type.getProperty(name));

/** Fills in the types that the analyzer cannot read: inferred ones, and those behind an alias. */
function completeTypes(element, path) {
  const file = checker.getSymbolAtLocation(program.getSourceFile(typesOf(path)));
  const exported = checker.tryGetMemberInModuleExports(element.name, file);
  const instance = checker.getDeclaredTypeOfSymbol(exported);
  const complete = (item, type) => {
    item.type = { text: spelledOut(type) ?? item.type?.text ?? checker.typeToString(type) };
  };
  for (const member of element.members) {
    const type = typeOfProperty(instance, member.name);
    if (member.kind === 'field') complete(member, type);
    member.parameters?.forEach((parameter, index) =>
      complete(parameter, checker.getTypeOfSymbol(type.getCallSignatures()[0].parameters[index])),
    );
  }
}

/** An event's type with its `detail` written out, as `addEventListener` gives it to a listener. */
function typeOfEvent(name) {
  const fields = typeOfProperty(typeOfProperty(eventMap, name), 'detail')
    .getProperties()
    .map((field) => {
      const type = checker.getTypeOfSymbol(field);
      const mark = field.declarations[0].questionToken ? '?' : '';
      return `${field.name}${mark}: ${spelledOut(type) ?? checker.typeToString(type)}`;
    });
  return { text: `CustomEvent<${fields.length ? `{ ${fields.join('; ')} }` : 'null'}>` };
}

/** The analyzer has already left out what is marked `@internal`. */
const isPublic = (member) =>
  (member.privacy ?? 'public') === 'public' && !member.static && Boolean(member.description);

/** The analyzer cannot see into `flag()` and `numeric()`, so Lit is asked for the attributes. */
function completeAttributes(element) {
  const { elementProperties } = customElements.get(element.tagName);
  const ofFields = [...elementProperties].flatMap(([fieldName, options]) => {
    const field = element.members.find(({ name }) => name === fieldName);
    if (!field) return [];
    field.attribute = options.attribute ?? fieldName.toLowerCase();
    field.reflects = options.reflect || undefined;
    const { attribute: name, description, type } = field;
    return { name, description, type, default: field.default, fieldName };
  });
  const withoutField = (element.attributes ?? []).filter(
    ({ name, fieldName, description }) =>
      !fieldName && description && !ofFields.some((other) => other.name === name),
  );
  element.attributes = [...ofFields, ...withoutField];
}

/** A `@csspart` with only a name is described as on the board, and such a `@cssprop` as on the game. */
function shareDescriptions(elements) {
  for (const [list, owner] of [
    ['cssParts', 'tm-board'],
    ['cssProperties', 'tile-merge-game'],
  ]) {
    const described = elements.find(({ tagName }) => tagName === owner)[list];
    for (const item of elements.flatMap((element) => element[list] ?? [])) {
      const shared = described.find(({ name }) => name === item.name);
      if (!item.description) Object.assign(item, shared);
    }
  }
}

function publicModule(element, source) {
  const path = source.replace(/^packages(.*\/).*/, 'dist/lib$1index.js');
  if (!MODULES.includes(path)) throw new Error(`Add ${path} to "exports" in package.json`);
  const declaration = { name: element.name, module: path };
  element.members = element.members.filter(isPublic);
  // The analyzer also lists each `dispatchEvent` that it finds.
  element.events = element.events?.filter(({ description }) => description);
  for (const event of element.events ?? []) event.type = typeOfEvent(event.name);
  element.superclass = { name: 'LitElement', package: 'lit' };
  for (const items of Object.values(element).filter(Array.isArray)) {
    for (const item of items) delete item.inheritedFrom;
  }
  completeTypes(element, path);
  completeAttributes(element);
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
    if (program) return;
    program = ts.createProgram(MODULES.map(typesOf), {
      lib: ['lib.es5.d.ts', 'lib.dom.d.ts'],
      types: [],
    });
    checker = program.getTypeChecker();
    const name = 'GlobalEventHandlersEventMap';
    eventMap = checker.getDeclaredTypeOfSymbol(
      checker.resolveName(name, undefined, ts.SymbolFlags.Interface, false),
    );
  },
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = manifest.modules
      .flatMap(({ declarations, path }) =>
        declarations.filter(({ tagName }) => tagName).map((each) => publicModule(each, path)),
      )
      .sort((a, b) => MODULES.indexOf(a.path) - MODULES.indexOf(b.path));
    shareDescriptions(manifest.modules.flatMap(({ declarations }) => declarations));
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
