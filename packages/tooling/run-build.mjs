// `npm run build` builds everything afresh. `npm run build -- scripts` only updates that part.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_PARTS, build } from './build.mjs';
import { ROOT } from './setup.mjs';

const parts = process.argv.slice(2);
try {
  if (parts.length === 0) rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  build(parts.length === 0 ? ALL_PARTS : parts);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
