import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  type CleanUps,
  dataOf,
  end,
  freePort,
  jsonCall,
  openMarket,
  type OpenMarket,
  printed,
  signInPlayers,
  signInStaff,
} from '@pavilion/stack';
import { scratchPostgres } from '../../scratch';
import { startMeteredNode } from '../../usage';
import type { ToBareServer } from './bare-server';
import type { Following } from './listeners';

const MARKETS = 10;
const PLAYERS = 50;
const RESTING_ODDS = { back: [2.02, 2.04, 2.06], lay: [1.98, 1.97, 1.96] };

export interface Side {
  readonly port: number;
  cpuSeconds(): Promise<number>;
  /** Causes one delta. */
  changePrice(): Promise<unknown>;
}

const nth = <Item>(items: readonly Item[], turn: number): Item => items[turn % items.length] as Item;

/** Each change is a player's bet over HTTP, which comes to rest at one of the three best prices. */
export async function startPavilion(cleanUps: CleanUps): Promise<Side & Following> {
  const postgres = await scratchPostgres(cleanUps);
  const node = await startMeteredNode(cleanUps, { DATABASE_URL: postgres.url, SIMULATED_SPORTS: 'none' });
  const { port } = node;
  const [staff, tokens] = [await signInStaff(port), await signInPlayers(port, PLAYERS)];
  const markets: OpenMarket[] = [];
  while (markets.length < MARKETS) markets.push(await openMarket(port, staff));

  let bets = 0;
  function changePrice(): Promise<unknown> {
    const { marketId, selectionIds } = nth(markets, bets);
    const turn = Math.floor(bets / MARKETS);
    const type = nth(['back', 'lay'] as const, Math.floor(turn / 2));
    const odds = nth(RESTING_ODDS[type], turn);
    const bet = { marketId, selectionId: nth(selectionIds, turn), type, odds, stake: 2 };
    const headers = { authorization: nth(tokens, bets++), 'idempotency-key': randomUUID() };
    return dataOf(port, jsonCall('/bet/match/odds', bet, headers));
  }
  // Fills every book's three best prices, so that the deltas have their full size, and warms the server.
  while (bets < MARKETS * 60) await changePrice();

  const gameIds = markets.map(({ gameId }) => gameId);
  return {
    port,
    gameIds,
    token: nth(tokens, 0),
    changePrice,
    cpuSeconds: async () => (await node.usage()).cpuSeconds,
  };
}

/** Broadcasts `deltas` in turn. */
export async function startBare(cleanUps: CleanUps, deltas: readonly unknown[]): Promise<Side> {
  const port = await freePort();
  const child = fork(new URL('bare-server.ts', import.meta.url), [String(port)], { silent: true });
  cleanUps.push(() => end(child, 'SIGKILL'));
  await printed(child, /listening/);
  const tell = (message: ToBareServer): boolean => child.send(message);
  let sent = 0;
  return {
    port,
    changePrice: async () => tell({ delta: nth(deltas, sent++) }),
    async cpuSeconds() {
      tell('usage');
      const [{ user, system }] = (await once(child, 'message')) as [NodeJS.CpuUsage];
      return (user + system) / 1e6;
    },
  };
}
