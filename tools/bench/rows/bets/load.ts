import { randomUUID } from 'node:crypto';
import { type OpenMarket, seededChance } from '@pavilion/stack';
import { betRequest, openConnections } from './connection';

const CONNECTIONS = 64;
const MATCHING_ONE_IN = 3;
const PLANNED_BETS = 30_000;
const RESTING_ODDS = { back: [2.02, 2.04, 2.06, 2.08, 2.1], lay: [1.98, 1.97, 1.96, 1.95, 1.94] };
const TAKING_ODDS = { back: 1.94, lay: 2.1 };

export interface Load {
  readonly bets: number;
  readonly matched: number;
  readonly seconds: number;
  readonly latenciesMs: number[];
}

/** Requests that lack only their idempotency key, made beforehand so that choosing them costs the server no CPU. */
function plan(tokens: readonly string[], markets: readonly OpenMarket[]): [head: string, body: string][] {
  const chance = seededChance('bets');
  return Array.from({ length: PLANNED_BETS }, () => {
    const { marketId, selectionIds } = chance.pick(markets);
    const type = chance.pick(['back', 'lay'] as const);
    const odds = chance.oneIn(MATCHING_ONE_IN) ? TAKING_ODDS[type] : chance.pick(RESTING_ODDS[type]);
    const stake = 1 + chance.below(4);
    const bet = { marketId, selectionId: chance.pick(selectionIds), type, odds, stake };
    return betRequest(bet, chance.pick(tokens));
  });
}

/** Each connection sends its next bet when the last is answered. Any refusal fails the run. */
export async function placeBets(
  port: number,
  tokens: readonly string[],
  markets: readonly OpenMarket[],
  seconds: number,
): Promise<Load> {
  const requests = plan(tokens, markets);
  const onEach = await openConnections(port, CONNECTIONS);
  const latenciesMs: number[] = [];
  let [sent, matched] = [0, 0];
  const startedAt = performance.now();
  await onEach(async (connection) => {
    for (let now = performance.now(); now - startedAt < seconds * 1000; now = performance.now()) {
      const [head, body] = requests[sent++ % PLANNED_BETS] ?? [];
      const response = await connection.ask(`${head}\r\nidempotency-key: ${randomUUID()}\r\n\r\n${body}`);
      latenciesMs.push(performance.now() - now);
      if (!response.includes('"matchedStake":0,')) matched += 1;
    }
  });
  return { bets: sent, matched, seconds: (performance.now() - startedAt) / 1000, latenciesMs };
}
