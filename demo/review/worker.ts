import { parseRecord } from '../../packages/core/src/index.js';
import { judgeMove, reviewLastMoves } from '../../packages/solver/src/review.js';
import type { Reply, Request } from './reviewer.js';

const reply = (message: Reply): void => postMessage(message);

function review(record: string, count: number): void {
  const parsed = parseRecord(record, { maxMoves: Infinity });
  if (!parsed.ok) throw new Error(parsed.error.message);
  let reported = 0;
  const onProgress = (done: number, total: number): void => {
    const percent = Math.floor((100 * done) / total);
    if (percent > reported) reply({ percent });
    reported = percent;
  };
  reply({ result: reviewLastMoves(parsed.game, count, { onProgress }) });
}

onmessage = ({ data }: MessageEvent<Request>) => {
  if ('record' in data) review(data.record, data.count);
  else reply({ result: judgeMove(data.cells, data.played) });
};
