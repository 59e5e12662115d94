import { setTimeout as pause } from 'node:timers/promises';
import type { Match } from '@pavilion/contract/matches';
import { ADMIN_PASSWORD, type Answer, type Call, jsonCall, send } from '@pavilion/stack';

const PATIENCE_MS = 20_000;

export const ask = <Data>(port: number, call: Call): Promise<Answer<Data>> =>
  send<Data>(port, call, AbortSignal.timeout(PATIENCE_MS));

/** `ok`, or the code of the refusal. */
export const outcomeOf = async (port: number, call: Call): Promise<string> =>
  (await ask(port, call)).code ?? 'ok';

export const healthOf = (port: number): Promise<string> =>
  outcomeOf(port, { method: 'GET', path: '/health' });

export async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await Promise.resolve(isDone()).catch(() => false))) {
    if (performance.now() > deadline) throw new Error(`It never came true: ${String(isDone)}`);
    await pause(100);
  }
}

export interface Bettor {
  /** A bet of 10 under this key. */
  bet(key: string): Call;
  exposure(port: number): Promise<number>;
  readonly staff: Call['headers'];
}

/** A demo player, and a market of staff's for them. */
export async function seatBettor(port: number, isInPlay = false): Promise<Bettor> {
  async function post<Data>(path: string, body: object, headers?: Call['headers'], at = port): Promise<Data> {
    const { status, text, data } = await ask<Data>(at, jsonCall(path, body, headers));
    if (status !== 200) throw new Error(`${path} answered ${text}`);
    return data;
  }
  const signIn = async (path: string, body: object): Promise<Call['headers']> => ({
    authorization: (await post<{ token: string }>(path, body)).token,
  });
  const staff = await signIn('/admin/login', { username: 'admin', password: ADMIN_PASSWORD });
  const player = await signIn('/login/demo', {});
  const match = {
    sportId: 4,
    name: 'North v South',
    startsAt: new Date(Date.now() + 86_400_000).toISOString(),
    markets: [{ kind: 'match_odds', name: 'Match Odds', runners: ['North', 'South'] }],
  };
  const { gameId, markets } = await post<Match>('/admin/matches', match, staff);
  if (isInPlay) await post(`/admin/matches/${gameId}/start`, {}, staff);
  const [{ marketId, runners }] = markets as [Match['markets'][number]];
  const terms = { marketId, selectionId: runners[0]?.selectionId, type: 'back', odds: 2, stake: 10 };
  return {
    staff,
    bet: (key) => jsonCall('/bet/match/odds', terms, { ...player, 'idempotency-key': key }),
    exposure: async (at) =>
      (await post<{ exposureAmount: number }>('/bet/exposure/amount', {}, player, at)).exposureAmount,
  };
}
