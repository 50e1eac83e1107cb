// A stale host may offer an older release's worker, and browsers take any worker that differs.

import { atMost } from '../page/at-most.js';

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in: its own time, and the name of the workers that tell theirs. */
declare const BUILT_AT: number;
declare const WORKER: string;

/** If the active worker does not answer in this time, the new one may replace it. */
const ANSWER_WAIT_MS = 5000;

export function tellBuildTime({ ports: [port] }: ExtendableMessageEvent): void {
  port?.postMessage(BUILT_AT);
}

/** Whether the worker in charge was built after this one. A time in the future is a wrong clock's. */
export async function isOutdated(): Promise<boolean> {
  const { active } = self.registration;
  if (!active?.scriptURL.endsWith(`/${WORKER}`)) return false;
  const answer = new Promise<number>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    active.postMessage('build time', [port2]);
  });
  const activeBuiltAt = (await atMost(ANSWER_WAIT_MS, answer)) ?? 0;
  return BUILT_AT < activeBuiltAt && activeBuiltAt <= Date.now();
}
