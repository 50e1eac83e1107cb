// A Rollup plugin that keeps the bundled Lit from setting globals, so that the scripts set none.
//
// Lit has no option for this. Giving the bundle stand-ins for `globalThis` and `Symbol` would rely
// on the same private names, and costs about 70 more bytes gzipped. So this edits Lit's published
// code, and fails the build when an edit no longer applies.

const EDITS = [
  // Lit's source promises to keep the form of these three, for those who search for them.
  ...['litHtmlVersions', 'litElementVersions', 'reactiveElementVersions'].map((name) => ({
    name,
    pattern: new RegExp(`\\(\\w+\\.${name}\\?\\?=\\[\\]\\)`, 'g'),
    replacement: '[]',
  })),
  // Only decorators fill this table, and the game uses none. Lit reads it by its bare name.
  {
    name: 'litPropertyMetadata',
    pattern: /Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=/g,
    replacement: 'const litPropertyMetadata=',
  },
];

/** @returns {import('rollup').Plugin} */
export function privateLit() {
  /** @type {string[]} */
  const applied = [];
  return {
    name: 'private-lit',
    transform(code) {
      for (const { name, pattern, replacement } of EDITS) {
        code = code.replace(pattern, () => {
          applied.push(name);
          return replacement;
        });
      }
      return code;
    },
    buildEnd(error) {
      if (error) return;
      for (const { name } of EDITS) {
        const count = applied.filter((each) => each === name).length;
        if (count === 1) continue;
        this.error(
          `Expected one place where Lit sets ${name}, and found ${count}: ` +
            'update packages/tooling/plugins/private-lit.mjs for this version of Lit',
        );
      }
    },
  };
}
