// Which file may import which. `npm run lint` checks it, for types and late imports too.
const SOURCE = '^packages/element/src';

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-circles', 'Move what both files need into a third.', {}, { circular: true }),
    rule(
      'shared-stands-alone',
      'What the elements share knows none of them.',
      { path: `${SOURCE}/shared/` },
      { path: `${SOURCE}/(elements|history)/` },
    ),
    rule(
      'elements-by-their-entries',
      "Import another element's index.ts, or move the piece to shared/.",
      { path: `${SOURCE}/(?:elements/([^/]+)|history)/`, pathNot: '/script\\.ts$' },
      { path: `${SOURCE}/elements/`, pathNot: [`${SOURCE}/elements/$1/`, '/index\\.ts$'] },
    ),
    rule(
      'state-knows-no-page',
      "The game's state imports neither its saves nor anything that draws.",
      { path: `${SOURCE}/elements/game/state/` },
      { path: SOURCE, pathNot: ['/game/state/', '/shared/(warn|in-daily)\\.ts$'] },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    exclude: 'node_modules|^dist/',
  },
};
