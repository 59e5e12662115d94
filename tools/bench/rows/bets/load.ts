import { randomUUID } from 'node:crypto';
import { seededChance } from '@pavilion/stack';
import type { OpenMarket } from '../../players';
import { openConnection } from './connection';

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
    const body = JSON.stringify({ marketId, selectionId: chance.pick(selectionIds), type, odds, stake });
    const head = [
      'POST /api/bet/match/odds HTTP/1.1',
      'host: localhost',
      `authorization: ${chance.pick(tokens)}`,
      'content-type: application/json',
      `content-length: ${body.length}`,
    ];
    return [head.join('\r\n'), body];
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
  const connections = await Promise.all(Array.from({ length: CONNECTIONS }, () => openConnection(port)));
  const latenciesMs: number[] = [];
  let [sent, matched] = [0, 0];
  const startedAt = performance.now();
  await Promise.all(
    connections.map(async (connection) => {
      for (let now = performance.now(); now - startedAt < seconds * 1000; now = performance.now()) {
        const [head, body] = requests[sent++ % PLANNED_BETS] ?? [];
        const response = await connection.ask(`${head}\r\nidempotency-key: ${randomUUID()}\r\n\r\n${body}`);
        if (!response.startsWith('HTTP/1.1 200'))
          throw new Error(`A bet was refused: ${response.split('\r\n').at(-1)}`);
        latenciesMs.push(performance.now() - now);
        if (!response.includes('"matchedStake":0,')) matched += 1;
      }
    }),
  ).finally(() => connections.forEach((connection) => connection.close()));
  return { bets: sent, matched, seconds: (performance.now() - startedAt) / 1000, latenciesMs };
}
