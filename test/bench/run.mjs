// `npm run bench`: builds, then runs every NAME.bench.mjs here. `npm run bench -- NAME` runs one.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from '../../packages/tooling/build.mjs';
import { installWhatIsMissing, ROOT } from '../../packages/tooling/setup.mjs';

const FOLDER = join(ROOT, 'test/bench');
const ENDING = '.bench.mjs';

const known = readdirSync(FOLDER)
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`The benchmarks are ${known.join(', ')}, not "${unknown}"`);
  process.exit(1);
}

installWhatIsMissing();
build();
console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}`);

for (const name of named.length > 0 ? named : known) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', join(FOLDER, name + ENDING)], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (status !== 0) {
    console.error(`The benchmark ${name} failed`);
    process.exitCode = 1;
  }
}
