import type { CricketScore, Market, Match, Runner } from '@pavilion/contract/matches';
import { nearestPrice, priceToOdds, stepPrice } from '@pavilion/odds';

/** Three prices on each side, the best back being `odds`. */
export function runnerAt(selectionId: number, name: string, odds: number): Runner {
  const level = (ticks: number) => {
    const price = stepPrice(nearestPrice(odds), ticks);
    return {
      price: priceToOdds(price),
      size: 120 + ((price * 37 + selectionId * 211) % 900) * (Math.abs(ticks) + 1),
    };
  };
  return { selectionId, name, back: [0, -1, -2].map(level), lay: [1, 2, 3].map(level) };
}

const marketOf = (marketId: number, odds: Record<string, number>, changes: Partial<Market> = {}): Market => ({
  marketId,
  kind: 'match_odds',
  name: 'Match Odds',
  status: 'open',
  seq: 1,
  betDelayMs: 0,
  totalMatched: marketId * 1284.5,
  result: null,
  runners: Object.entries(odds).map(([name, each], index) => runnerAt(marketId * 100 + index, name, each)),
  ...changes,
});

const matchOf = (gameId: number, market: Market, changes: Partial<Match> = {}): Match => ({
  gameId,
  sportId: 4,
  name: market.runners
    .slice(0, 2)
    .map(({ name }) => name)
    .join(' v '),
  competition: 'Coastal T20 League',
  startsAt: '2030-06-29T14:30:00Z',
  source: 'simulated',
  credit: null,
  version: 1,
  phase: 'upcoming',
  inPlay: false,
  score: null,
  markets: [market],
  ...changes,
});

export const innings = (
  team: string,
  runs: number,
  wickets: number,
  legalBalls: number,
  superOver = false,
) => ({
  team,
  runs,
  wickets,
  legalBalls,
  overs: `${Math.floor(legalBalls / 6)}.${legalBalls % 6}`,
  superOver,
});

export const chaseScore: CricketScore = {
  sport: 'cricket',
  state: 'playing',
  oversPerSide: 20,
  innings: [innings('Harbour Kings', 176, 7, 120), innings('Summit Falcons', 139, 5, 94)],
  chase: { target: 177, runsNeeded: 38, ballsLeft: 26 },
  thisOver: [
    { runs: 4, wickets: 0 },
    { runs: 0, wickets: 0 },
    { runs: 1, wickets: 0, extra: 'wide' },
    { runs: 0, wickets: 1 },
    { runs: 6, wickets: 0 },
  ],
  batters: [
    { name: 'T Okoro', runs: 6, balls: 1, onStrike: true },
    { name: 'R Varma', runs: 52, balls: 33, onStrike: false },
  ],
  bowler: 'J Lindqvist',
  result: null,
};

const live = { phase: 'in_play', inPlay: true } as const;

export const chase = matchOf(
  1,
  marketOf(10, { 'Harbour Kings': 2.5, 'Summit Falcons': 1.65 }, { betDelayMs: 5000 }),
  {
    ...live,
    score: chaseScore,
  },
);

export const replay = matchOf(
  2,
  marketOf(20, { 'Delta Herons': 1.82, 'Orchard Rovers': 2.2 }, { betDelayMs: 5000 }),
  {
    ...live,
    source: 'replay',
    competition: 'Islands Cup',
    credit: 'Ball-by-ball data from a sample recording',
    score: { ...chaseScore, innings: [innings('Delta Herons', 64, 1, 46)], chase: null },
  },
);

export const upcoming = matchOf(3, marketOf(30, { 'Canyon Comets': 2, 'Lagoon Tigers': 1.98 }));

export const derby = matchOf(4, marketOf(40, { Northgate: 2.3, 'Old Quay': 3.4, 'The Draw': 3.5 }), {
  sportId: 1,
  source: 'staff',
  competition: 'City Shield',
});
derby.markets[0]!.runners[2]!.role = 'draw';
derby.markets.push(
  marketOf(
    41,
    { 'A Moreau': 4.5, 'K Sato': 5.2, 'L Duarte': 7, 'M Eze': 9.4, 'P Novak': 14, 'No scorer': 12 },
    { name: 'First Scorer' },
  ),
  marketOf(
    42,
    {},
    {
      name: 'Over/Under 2.5 Goals',
      type: 'over_under',
      params: { line: 2.5 },
      runners: [
        { ...runnerAt(4200, 'Under 2.5 Goals', 1.9), role: 'under' },
        { ...runnerAt(4201, 'Over 2.5 Goals', 2.08), role: 'over' },
      ],
    },
  ),
);

export const finished = matchOf(
  5,
  marketOf(
    50,
    { 'Monsoon Riders': 1.5, 'Granite Bears': 2.9 },
    { status: 'closed', result: { winners: [5000] } },
  ),
  {
    phase: 'finished',
    score: {
      ...chaseScore,
      state: 'finished',
      innings: [innings('Monsoon Riders', 188, 4, 120), innings('Granite Bears', 171, 10, 115)],
      chase: null,
      result: { kind: 'win', winner: 'Monsoon Riders', byRuns: 17 },
    },
  },
);

export const matches = [chase, replay, upcoming, derby, finished];

export const withMarket = (match: Match, changes: Partial<Market>): Match => ({
  ...match,
  markets: [{ ...match.markets[0]!, ...changes }],
});

const houseRunner = (selectionId: number, name: string, back: number, lay: number): Runner => ({
  selectionId,
  name,
  back: [{ price: back, size: 50_000 }],
  lay: [{ price: lay, size: 50_000 }],
});

export const bookmaker = marketOf(
  11,
  {},
  {
    kind: 'bookmaker',
    name: 'Bookmaker',
    type: 'match_winner',
    betDelayMs: 5000,
    runners: [houseRunner(1100, 'Harbour Kings', 146, 156), houseRunner(1101, 'Summit Falcons', 64, 68.5)],
  },
);

export const quoteOf = (no: number, yes: number, noRate = 100, yesRate = 100) => ({
  no: { line: no, rate: noRate },
  yes: { line: yes, rate: yesRate },
});

export const fancyOf = (
  marketId: number,
  type: Market['type'],
  params: Market['params'],
  changes: Partial<Market> = {},
) =>
  marketOf(
    marketId,
    {},
    {
      kind: 'fancy',
      name: `Fancy ${marketId}`,
      type,
      params: { team: 'Summit Falcons', innings: 2, ...params },
      betDelayMs: 2000,
      ...changes,
    },
  );

export const session = fancyOf(12, 'session_runs', { overs: 18 }, { quote: quoteOf(158, 160) });

/** The chase with every kind of market. */
export const fullChase: Match = {
  ...chase,
  markets: [
    chase.markets[0]!,
    bookmaker,
    session,
    fancyOf(13, 'batter_runs', { batter: 'R Varma' }, { quote: quoteOf(68, 68, 110, 90) }),
    fancyOf(
      14,
      'fall_of_wicket',
      { wicket: 6 },
      { quote: quoteOf(161, 161, 110, 90), status: 'suspended', suspendedFor: 'ball_running' },
    ),
    fancyOf(15, 'session_runs', { overs: 15 }, { status: 'closed', result: { runs: 128 } }),
  ],
};

export const selectionOf = (match: Match, side: 'back' | 'lay' = 'back', runnerIndex = 0) => {
  const market = match.markets[0]!;
  return { match, market, runner: market.runners[runnerIndex]!, side };
};

/** Only what another provider is bound to send. */
export const bare = ({ gameId, sportId, name, inPlay, markets }: Match) => ({
  gameId,
  sportId,
  name,
  inPlay,
  markets: markets.map(({ marketId, kind, status, runners }) => ({ marketId, kind, status, runners })),
});
