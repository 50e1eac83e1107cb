import type { JobQueue, Jobs } from './job-queue.js';

/**
 * The default export of a `*.worker.ts` file. The build puts all that it imports inside it, so the
 * one copy serves twice: its text is a worker's script, and a call runs it on the main thread.
 */
export type WorkerModule<Offered extends Jobs> = () => JobQueue<Offered>;

/** A worker draws no frames, so it yields only to read its messages. */
const SLICE_MS = 50;

interface Policy {
  createScriptURL(url: string): string;
}

let policy: Policy | undefined;

/** Under Trusted Types a worker needs its address from a policy. This one sees only our own blobs. */
function trusted(url: string): string {
  const { trustedTypes } = globalThis as {
    trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  };
  const unchanged: Policy = { createScriptURL: (text) => text };
  try {
    policy ??= trustedTypes?.createPolicy('tm-hint', unchanged);
  } catch {
    // A page that refuses the policy may still allow the worker.
    policy = unchanged;
  }
  return policy?.createScriptURL(url) ?? url;
}

const addresses = new WeakMap<WorkerModule<Jobs>, string>();

/** Starts a worker with no request, so it works from `file://`. Throws if the page forbids it. */
export function startWorker(module: WorkerModule<Jobs>): Worker {
  let url = addresses.get(module);
  if (!url) {
    const script = `'use strict';
      const queue = (${module})();
      queue.sliceMs = ${SLICE_MS};
      onmessage = ({ data }) => queue.receive(data, (reply) => postMessage(reply));`;
    url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    addresses.set(module, url);
  }
  return new Worker(trusted(url));
}
