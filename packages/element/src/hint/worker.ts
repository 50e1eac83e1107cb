// The build bundles this file with the solver, as the text that worker-source.js exports.

import { bestMove } from '../../../solver/src/index.js';

onmessage = ({ data: cells }: MessageEvent<number[]>) => postMessage(bestMove({ cells }));
