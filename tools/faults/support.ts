import { setTimeout as pause } from 'node:timers/promises';
import {
  type Answer,
  type Call,
  dataOf,
  evenMoneyBet,
  getCall,
  jsonCall,
  openMarket,
  send,
  signIn,
  signInStaff,
} from '@pavilion/stack';

const PATIENCE_MS = 20_000;

export const ask = <Data>(port: number, call: Call): Promise<Answer<Data>> =>
  send<Data>(port, call, AbortSignal.timeout(PATIENCE_MS));

/** `ok`, or the code of the refusal. */
export const outcomeOf = async (port: number, call: Call): Promise<string> =>
  (await ask(port, call)).code ?? 'ok';

export const healthOf = (port: number): Promise<string> => outcomeOf(port, getCall('/health'));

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
  const [staff, player] = [await signInStaff(port), await signIn(port, '/login/demo', {})];
  const market = await openMarket(port, staff);
  if (isInPlay) await dataOf(port, jsonCall(`/admin/matches/${market.gameId}/start`, {}, staff));
  const terms = evenMoneyBet(market, 'back', 10);
  const asking = jsonCall('/bet/exposure/amount', {}, player);
  return {
    staff,
    bet: (key) => jsonCall('/bet/match/odds', terms, { ...player, 'idempotency-key': key }),
    exposure: async (at) =>
      (await dataOf<{ exposureAmount: number }>(at, asking, AbortSignal.timeout(PATIENCE_MS))).exposureAmount,
  };
}

/** A feed that keeps writing, without the cost of cricket's and soccer's models. */
export const LIGHT_FEED = { SIMULATED_SPORTS: 'tennis' };
