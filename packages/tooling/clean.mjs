// Empties dist/ in the current package. tsc leaves the output of a deleted source file, and npm would pack it.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
