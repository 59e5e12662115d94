import type { BookEvent } from '@pavilion/contract/sportsbook';
import type { MarketListing, MatchUpdate } from '@pavilion/ports';
import type { Client, TestServer } from '.';

let listed = 0;

export const WINNER: MarketListing = {
  key: 'winner',
  kind: 'match_odds',
  name: 'Match Odds',
  type: 'match_winner',
  runners: ['Home', 'Away'],
  betDelayMs: 5000,
};

export const legOn = ({ markets }: Pick<BookEvent, 'markets'>, runner: number, market = 0) => {
  const { marketKey, selections } = markets[market]!;
  return { marketKey, selectionId: selections[runner]!.selectionId, odds: selections[runner]!.odds! };
};
export type Leg = ReturnType<typeof legOn>;

/** A match whose feed is the test. Send it a heartbeat, or an update, within 15 s of betting. */
export async function fedMatch(server: TestServer, probabilities = [0.5, 0.5], markets = [WINNER]) {
  const { board } = server.services.betting;
  const key = `sportsbook-test-${listed++}`;
  const lease = (await server.pavilion.platform.leases.acquire(key, 86_400_000))!;
  const name = markets[0]!.runners.join(' v ');
  const gameId = await board.list(lease, {
    key,
    sportId: 4,
    name,
    competition: 'Test League',
    startsAt: new Date(server.clock.now() + 3_600_000),
    source: 'simulated',
    credit: null,
    markets,
  });
  const update = (change: MatchUpdate) => board.update(lease, gameId, change);
  const price = (chances: number[], more: MatchUpdate = {}) =>
    update({ markets: [{ key: 'winner', status: 'open', probabilities: chances }], ...more });
  const offer = async (): Promise<BookEvent> =>
    (await server.visitor().ok('get', `/sportsbook/offers?events=match-${gameId}`)).events[0];
  await price(probabilities);
  const opening = await offer();
  return {
    gameId,
    update,
    price,
    offer,
    marketId: Number(opening.markets[0]!.marketKey.split(':')[1]),
    /** At the opening price. */
    leg: (runner: number) => legOn(opening, runner),
    finish: (...winners: number[]) => board.finish(lease, gameId, [{ key: 'winner', winners }]),
  };
}

export const place = (player: Client, stake: number, legs: Leg[], accept = 'none', key?: string) =>
  player.post('/sportsbook/bets', { bets: [{ stake, legs }], accept }, key ? { 'idempotency-key': key } : {});

export const lastBet = async (player: Client) => (await player.ok('get', '/sportsbook/bets')).items[0];
