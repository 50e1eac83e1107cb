// Requests to demo/verify-server.mjs.

const TIMEOUT_MS = 5000;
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

/** Once the back end has answered, any other answer is a proxy's or a Wi-Fi sign-in's. */
let hasAnswered = false;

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
  const { status, headers } = response;
  const answer = headers.get('content-type')?.includes('json') && (await response.json());
  const isFromBackEnd = typeof answer?.ok === 'boolean';
  hasAnswered ||= isFromBackEnd;
  if (!hasAnswered && STATIC_HOST_STATUSES.includes(status)) throw new NoServer();
  if (!isFromBackEnd || status >= 500) throw new Error(`The request got ${status}`);
  if (!answer.ok) throw new Refusal(status, answer.error);
  return answer;
}
