const isPublic = (member) =>
  (member.privacy ?? 'public') === 'public' && Boolean(member.description);

/** The analyzer misses the names that `flag()` and `numeric()` give, and adds one in camel case for each. */
function mendAttributes(element) {
  element.attributes = element.attributes.filter(({ name }) => name === name.toLowerCase());
  for (const attribute of element.attributes) {
    delete attribute.attribute;
    const field = element.members.find(({ name }) => name === attribute.fieldName);
    if (field) field.attribute = attribute.name;
  }
}

/** Leaves the manifest with the public API alone, at the paths that the package ships. */
const publicApi = {
  name: 'public-api',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    modules.sort((a, b) => a.path.localeCompare(b.path));
    for (const module of modules) {
      module.path = module.path.replace(/^packages/, 'dist/lib').replace(/\.ts$/, '.js');
      module.declarations = module.declarations.filter(({ tagName }) => tagName);
      module.exports = [];
      for (const element of module.declarations) {
        const declaration = { name: element.name, module: module.path };
        element.members = element.members.filter(isPublic);
        mendAttributes(element);
        element.superclass = { name: 'LitElement', package: 'lit' };
        module.exports.push(
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        );
      }
    }
  },
};

export default {
  globs: ['packages/element/src/tile-merge-game.ts', 'packages/element/src/hint/hint.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicApi],
};
