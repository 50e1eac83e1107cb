// Requests to demo/verify-server.mjs.

export const TIMEOUT_MS = 5000;
/** Browsers allow 64 kB in all for `keepalive` requests, and refuse any that go over it. */
const MAX_KEEPALIVE_BYTES = 30_000;
/** What static hosts answer for an unknown path: their home page, a denial or "not found". */
const STATIC_HOST_STATUSES = [200, 403, 404, 405, 501];

/** The server answered, and said no. Any other error may be temporary, and is worth a retry. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The page seems to come from a static host, which has no back end. */
export class NoServer extends Error {}

/** Once the back end has answered, a page of another kind comes from a proxy or a Wi-Fi sign-in. */
let hasAnswered = false;

export async function request<Answer>(
  method: string,
  path: string,
  content?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer> {
  const body = content instanceof Blob ? content : content && new Blob([JSON.stringify(content)]);
  const response = await fetch(`/api/${path}`, {
    method,
    body,
    // Through its cache, Chromium makes a request wait for an earlier one to the same address.
    cache: 'no-store',
    // The request outlives a tab that is closed just after a move.
    keepalive: body && body.size < MAX_KEEPALIVE_BYTES,
    signal: AbortSignal.timeout(timeoutMs),
  });
  const { status, headers } = response;
  const answer = headers.get('content-type')?.includes('json') && (await response.json());
  const isFromBackEnd = typeof answer?.ok === 'boolean';
  hasAnswered ||= isFromBackEnd;
  if (!hasAnswered && STATIC_HOST_STATUSES.includes(status)) throw new NoServer();
  if (!isFromBackEnd || status >= 500) throw new Error(`The request got ${status}`);
  if (!answer.ok) throw new Refusal(status, answer.error);
  return answer;
}
