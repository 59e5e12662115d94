import { type Bet, depthChannel } from '@pavilion/contract/betting';
import type { MarketDelta, Match, Subscription } from '@pavilion/contract/matches';
import { nearestPrice, priceToOdds, stepPrice } from '@pavilion/odds';
import { type ApiCall, failure, type Scenario, type TestSite } from '@pavilion/testing-web';
import { sportsExchangeFeature } from '../src';
import { centreApi } from './centre-data';
import { depthOf, historyOf, profitOf } from './market-data';
import { matches as allMatches, runnerAt } from './matches';
import { takeBets } from './mock-bets';

export interface ExchangeScenario extends Scenario {
  matches?: Match[];
  bets?: Bet[];
  /** Moves the prices of matches in play, and ends bet delays. */
  live?: boolean;
}

const STAKES = {
  match_odds: { min: 1, max: 500_000 },
  bookmaker: { min: 1, max: 50_000 },
  fancy: { min: 10, max: 2000 },
};
const RESULTS = [-50, -25, 95, 40, -100, 142.5, 60, -35, 80, -20, 104.5];
const TICK_MS = 1500;
const WOBBLE = [1, 2, 1, 0, -1, -2, -1, 0];

export function deltaOf({ gameId, markets }: Match, seq: number, changes: Partial<MarketDelta>): MarketDelta {
  const { marketId, status, betDelayMs, totalMatched, result, quote } =
    markets.find((market) => market.marketId === changes.marketId) ?? markets[0]!;
  return {
    gameId,
    marketId,
    from: 0,
    seq,
    status,
    betDelayMs,
    totalMatched,
    result,
    quote,
    runners: [],
    ...changes,
  };
}

function movePrices({ socket }: TestSite, matches: Match[]): () => void {
  let seq = 1;
  const timer = setInterval(() => {
    seq++;
    for (const match of matches.filter(({ inPlay }) => inPlay)) {
      const runners = match.markets[0]!.runners.map(({ selectionId, name, back }, index) => {
        const ticks = WOBBLE[(seq + match.gameId) % WOBBLE.length]! * (index === 0 ? 1 : -1);
        return runnerAt(selectionId, name, priceToOdds(stepPrice(nearestPrice(back[0]?.price ?? 2), ticks)));
      });
      socket.push('market_delta', deltaOf(match, seq, { runners }));
    }
  }, TICK_MS);
  return () => clearInterval(timer);
}

/** The exchange on a mocked API and socket, for tests and stories. */
export function exchange({
  matches = allMatches,
  bets = [],
  live = false,
  ...scenario
}: ExchangeScenario = {}): Scenario {
  const marketIn = ({ params }: ApiCall) =>
    matches.flatMap(({ markets }) => markets).find(({ marketId }) => String(marketId) === params.marketId)!;
  return {
    features: [sportsExchangeFeature],
    ...scenario,
    socket: {
      subscribe: ({ gameIds }: Subscription) => ({
        status: 'success',
        data: matches.filter(({ gameId }) => gameIds.includes(gameId)),
      }),
    },
    setUp(site) {
      takeBets(site, matches, structuredClone(bets), live);
      site.api.on({
        'GET /bet/matches': matches,
        'GET /bet/matches/:gameId': ({ params }: ApiCall) =>
          matches.find(({ gameId }) => String(gameId) === params.gameId) ?? failure('MATCH_NOT_FOUND'),
        'GET /bet/markets/:marketId/history': (call: ApiCall) => historyOf(marketIn(call)),
        'GET /sports/match/settings': ({ query }: ApiCall) => ({
          gameId: Number(query.gameId),
          stakes: STAKES,
          maxLiability: null,
        }),
        'GET /sports/live-tv/:gameId': { stream: null },
        ...centreApi(matches),
        'GET /bet/profit': profitOf(bets.some(({ settlement }) => settlement) ? RESULTS : []),
        'POST /profile/preferences': ({ body }: ApiCall) => body,
        ...scenario.api,
      });
      for (const market of matches.flatMap(({ markets }) => markets))
        if (market.kind === 'match_odds') site.socket.publish(depthChannel(market.marketId), depthOf(market));
      scenario.setUp?.(site);
      return live && movePrices(site, matches);
    },
  };
}

/** A story's `parameters`. */
export const onExchange = (scenario: ExchangeScenario = {}) => ({
  pavilion: exchange({ live: true, ...scenario }),
});
