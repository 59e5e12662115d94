export const SIGN_OUT_RETRY_MS = 15_000;
const MAX_WAITING = 10;
/** By then an unused session has lapsed. */
const KEPT_SECONDS = 30 * 24 * 3600;

// A cookie, because a sign-out clears local storage in every tab.
const read = (cookie: string): string[] =>
  new RegExp(`(?:^|; )${cookie}=([^;]+)`).exec(document.cookie)?.[1]?.split('.') ?? [];

function write(cookie: string, hashes: string[]): void {
  const age = hashes.length && KEPT_SECONDS;
  document.cookie = `${cookie}=${hashes.slice(-MAX_WAITING).join('.')}; Path=/; SameSite=Strict; Max-Age=${age}`;
}

/** Over plain HTTP the browser offers no digest. */
async function hashOf(token: string): Promise<string | undefined> {
  const digest = await crypto.subtle?.digest('SHA-256', new TextEncoder().encode(token));
  return digest && Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function untilAnswered(send: () => Promise<Response>): Promise<void> {
  const { status } = await send().catch(() => ({ status: 503 }));
  if (status < 500 && status !== 429) return;
  await new Promise((resolve) => {
    addEventListener('online', resolve, { once: true });
    setTimeout(resolve, SIGN_OUT_RETRY_MS);
  });
  return untilAnswered(send);
}

function forget(cookie: string, hash: string): void {
  const others = read(cookie).filter((each) => each !== hash);
  write(cookie, others);
}

/**
 * Sends a sign-out until the server answers. Meanwhile `cookie` holds the token's hash for `finishSignOuts`.
 * The hash can end the session, but the next person at the device cannot use it to get in.
 */
export async function signOutSurely(
  send: () => Promise<Response>,
  token: string,
  cookie?: string,
): Promise<void> {
  const answered = untilAnswered(send);
  const hash = cookie && (await hashOf(token));
  if (!hash) return;
  write(cookie, [...read(cookie), hash]);
  await answered;
  forget(cookie, hash);
}

/** Ends the sessions whose sign-out had not been answered when an earlier page was closed. */
export function finishSignOuts(send: (tokenHash: string) => Promise<Response>, cookie: string): void {
  for (const hash of read(cookie)) void untilAnswered(() => send(hash)).then(() => forget(cookie, hash));
}
