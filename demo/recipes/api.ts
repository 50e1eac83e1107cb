// Requests to demo/verify-server.mjs.

const TIMEOUT_MS = 5000;
/** A page with any other status, such as a proxy's or a Wi-Fi sign-in, is a temporary failure. */
const STATIC_HOST_STATUSES = [404, 405, 501];

/** The server answered, and said no. Any other error may be temporary, and is worth a retry. */
export class Refusal extends Error {}

/** The page came from a static host, which has no back end. */
export class NoServer extends Error {}

export async function request<Answer>(
  method: string,
  path: string,
  body?: object,
): Promise<Answer> {
  const response = await fetch(`/api/${path}`, {
    method,
    body: body && JSON.stringify(body),
    // Through its cache, Chromium makes a request wait for an earlier one to the same address.
    cache: 'no-store',
    // The request outlives a tab that is closed just after a move.
    keepalive: Boolean(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const isJson = response.headers.get('content-type')?.includes('json');
  if (!isJson && STATIC_HOST_STATUSES.includes(response.status)) throw new NoServer();
  if (!isJson || response.status >= 500) throw new Error(`The request got ${response.status}`);
  const answer = await response.json();
  if (!answer.ok) throw new Refusal(answer.error);
  return answer;
}
