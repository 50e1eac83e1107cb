import { gzipSync } from 'node:zlib';

export const gzipSize = (text) => gzipSync(text, { level: 9 }).length;
