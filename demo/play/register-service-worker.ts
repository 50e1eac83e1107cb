/** A visitor who makes no move still gets the offline files after this long. */
const IDLE_MS = 4000;

/** Waits for the first move, since the worker fetches the whole site. */
export async function registerServiceWorker(): Promise<void> {
  await new Promise<void>((resolve) => {
    setTimeout(resolve, IDLE_MS);
    addEventListener('game-change', ({ detail }) => detail.cause === 'move' && resolve());
  });
  // Only the built site names a worker, so the source that `npm start` serves is never cached.
  const address = document.querySelector<HTMLMetaElement>('meta[name=service-worker]')?.content;
  // A private window or plain HTTP has none, and the game then just needs the network.
  if (address) await navigator.serviceWorker?.register(address).catch(() => undefined);
}
