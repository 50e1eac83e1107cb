// Writes custom-elements.json from the JSDoc of the two elements. It runs after tsc, whose output
// fills in what the analyzer cannot read from the source.
import ts from 'typescript';
import './dist/lib/element/src/hint/index.js';
import './dist/lib/element/src/index.js';

/** The module that exports and registers each tag. `exports` in package.json lists these paths. */
const MODULES = {
  'tile-merge-game': 'dist/lib/element/src/index.js',
  'tm-hint': 'dist/lib/element/src/hint/index.js',
};

const typesOf = (path) => path.replace(/js$/, 'd.ts');
const program = ts.createProgram(Object.values(MODULES).map(typesOf), {
  lib: ['lib.es5.d.ts'],
  types: [],
});

/** The strings that a property is limited to, written as a union. Undefined for any other type. */
function stringUnionOf(element, property) {
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(typesOf(MODULES[element.tagName]));
  const exported = checker.tryGetMemberInModuleExports(
    element.name,
    checker.getSymbolAtLocation(file),
  );
  const type = checker.getTypeOfSymbol(
    checker.getDeclaredTypeOfSymbol(exported).getProperty(property),
  );
  if (!type.isUnion() || !type.types.every((each) => each.isStringLiteral())) return undefined;
  return type.types.map(({ value }) => `'${value}'`).join(' | ');
}

const isPublic = (member) =>
  (member.privacy ?? 'public') === 'public' && Boolean(member.description);

/** The analyzer cannot see into `flag()` and `numeric()`, nor into a type's alias. */
function completeAttributes(element) {
  const { elementProperties } = customElements.get(element.tagName);
  // It also takes each property's name in camel case for an attribute.
  element.attributes = element.attributes.filter(({ name }) => name === name.toLowerCase());
  for (const attribute of element.attributes) {
    delete attribute.attribute;
    const field = element.members.find(({ name }) => name === attribute.fieldName);
    if (!field) continue;
    field.attribute = attribute.name;
    field.reflects = elementProperties.get(field.name).reflect || undefined;
    field.type = { text: stringUnionOf(element, field.name) ?? field.type.text };
    attribute.type = field.type;
  }
}

function publicModule(element) {
  const path = MODULES[element.tagName];
  const declaration = { name: element.name, module: path };
  element.members = element.members.filter(isPublic);
  element.superclass = { name: 'LitElement', package: 'lit' };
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
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = manifest.modules
      .flatMap(({ declarations }) => declarations.filter(({ tagName }) => tagName))
      .map(publicModule)
      .sort((a, b) => a.path.localeCompare(b.path));
  },
};

export default {
  globs: ['packages/element/src/tile-merge-game.ts', 'packages/element/src/hint/hint.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicApi],
};
