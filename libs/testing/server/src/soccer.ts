import type { BookEvent } from '@pavilion/contract/sportsbook';
import type { MarketListing, MatchUpdate } from '@pavilion/ports';
import type { Client, TestServer } from '.';
import { type Leg, WINNER } from './sportsbook';

let listed = 0;

type Grid = number[][];

/** By the home side's goals, then the away side's. Home 45%, draw 30%, away 25%. */
export const SCORES: Grid = [
  [0.1, 0.08, 0.04, 0.01],
  [0.12, 0.14, 0.08, 0.02],
  [0.09, 0.11, 0.05, 0.02],
  [0.04, 0.06, 0.03, 0.01],
];

/** The test's own account of the feed's markets: each with the runner that wins at a score. */
function marketsOf(teams: string[]): [MarketListing, (home: number, away: number) => number][] {
  const roles = (...names: ('under' | 'over' | 'yes' | 'no')[]) =>
    names.map((role) => ({ role, name: role[0]!.toUpperCase() + role.slice(1) }));
  const goals = { key: 'goals', name: 'Goals', type: 'over_under', params: { line: 2.5 } } as const;
  const both = { key: 'both', name: 'Both Score', type: 'both_teams_to_score' } as const;
  return [
    [
      { ...WINNER, runners: [...teams, { name: 'Draw', role: 'draw' }] },
      (h, a) => (h === a ? 2 : h > a ? 0 : 1),
    ],
    [{ ...WINNER, ...goals, runners: roles('under', 'over') }, (h, a) => (h + a > 2.5 ? 1 : 0)],
    [{ ...WINNER, ...both, runners: roles('yes', 'no') }, (h, a) => (h && a ? 0 : 1)],
  ];
}

/** A soccer match whose feed is the test. Price it again within 15 s of betting. */
export async function fedSoccer(
  server: TestServer,
  opening = SCORES,
  teams: [string, string] = ['Home', 'Away'],
) {
  const { board } = server.services.betting;
  const key = `soccer-test-${listed++}`;
  const lease = (await server.pavilion.platform.leases.acquire(key, 86_400_000))!;
  const markets = marketsOf(teams);
  const gameId = await board.list(lease, {
    key,
    sportId: 1,
    name: teams.join(' v '),
    competition: 'Test League',
    startsAt: new Date(server.clock.now() + 3_600_000),
    source: 'simulated',
    credit: null,
    markets: markets.map(([listing]) => listing),
  });
  const update = (change: MatchUpdate) => board.update(lease, gameId, change);
  const price = (grid: Grid, more: MatchUpdate = {}, givesScores = true) =>
    update({
      markets: markets.map(([{ key, runners }, winnerAt]) => ({
        key,
        status: 'open',
        probabilities: runners.map((_, runner) =>
          Math.min(
            1,
            grid
              .flatMap((row, h) => row.filter((_, a) => winnerAt(h, a) === runner))
              .reduce((x, y) => x + y, 0),
          ),
        ),
        scores: givesScores && key === 'winner' ? grid : undefined,
      })),
      ...more,
    });
  const offer = async (): Promise<BookEvent> =>
    (await server.visitor().ok('get', `/sportsbook/offers?events=match-${gameId}`)).events[0];
  await price(opening);
  const first = await offer();

  /** At the opening price. */
  function leg(type: string, name: string): Leg {
    for (const { marketKey, selections } of first.markets.filter((market) => market.type === type)) {
      const found = selections.find((each) => each.name === name);
      if (found) return { marketKey, selectionId: found.selectionId, odds: found.odds! };
    }
    throw new Error(`${type} has no ${name}`);
  }

  function finish(...goals: [number, number]) {
    const results = markets.map(([{ key }, winnerAt]) => ({ key, winners: [winnerAt(...goals)] }));
    const quiet = {
      clock: null,
      redCards: [0, 0] as [number, number],
      stats: null,
      incidents: [],
      alert: null,
    };
    return board.finish(lease, gameId, results, {
      sport: 'soccer',
      state: 'finished',
      teams,
      goals,
      ...quiet,
    });
  }
  const marketIds = first.markets
    .slice(0, markets.length)
    .map(({ marketKey }) => Number(marketKey.split(':')[1]));
  return {
    gameId,
    marketIds,
    update,
    price,
    offer,
    leg,
    finish,
    abandon: () => board.finish(lease, gameId, []),
  };
}

export const quoteBuilder = (client: Client, parts: Omit<Leg, 'odds'>[]) =>
  client.get(
    `/sportsbook/builder?parts=${parts.map((part) => `${part.marketKey}/${part.selectionId}`).join()}`,
  );

/** A builder as a leg, at its price of the moment. */
export async function builderLeg(client: Client, parts: Omit<Leg, 'odds'>[]) {
  const { marketKey, selectionId, odds } = (await quoteBuilder(client, parts)).data;
  return {
    marketKey,
    selectionId,
    odds,
    parts: parts.map((part) => ({ marketKey: part.marketKey, selectionId: part.selectionId })),
  };
}

export const cashOutQuote = async (player: Client, betId: number) =>
  (await player.ok('get', '/sportsbook/cashout')).quotes.find(
    (quote: { betId: number }) => quote.betId === betId,
  );
