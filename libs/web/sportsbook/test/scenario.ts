import {
  type BookMarket,
  type BookMatch,
  bookStateOf,
  FIXTURES_CHANNEL,
  MATCHES_CHANNEL,
  type SportsbookBet,
  VIRTUAL_GAMES,
  type VirtualChannel,
  virtualChannel,
  type VirtualFrame,
  type VirtualGame,
} from '@pavilion/contract/sportsbook';
import type { ApiCall, ApiHandlers, MockSocket, Scenario } from '@pavilion/testing-web';
import { sportsbookFeature } from '../src';

const NOW = Date.UTC(2030, 5, 1, 12);
const inSeconds = (seconds: number) => new Date(NOW + seconds * 1000).toISOString();

const marketOf = (
  marketKey: string,
  prices: Record<string, number | null>,
  more: Partial<BookMarket> = {},
): BookMarket => ({
  marketKey,
  name: 'Match Odds',
  type: 'match_winner',
  status: 'open',
  betDelayMs: 0,
  selections: Object.entries(prices).map(([name, odds], selectionId) => ({
    name,
    odds,
    selectionId,
    ...(name === 'Draw' && { role: 'draw' }),
  })),
  ...more,
});

export const matchOf = (
  id: number,
  prices: Record<string, number | null>,
  more: Partial<BookMatch> = {},
): BookMatch => ({
  eventKey: `match-${id}`,
  name: Object.keys(prices).slice(0, 2).join(' v '),
  startsAt: inSeconds(3600),
  sportId: 4,
  competition: 'Coastal League',
  inPlay: false,
  score: null,
  source: 'simulated',
  credit: null,
  marketCount: 1,
  markets: [marketOf(`match-${id}:${id}`, prices)],
  ...more,
});

const matches = [
  matchOf(1, { 'Harbour Kings': 1.88, 'Mesa Strikers': 1.9 }),
  matchOf(
    2,
    { Northgate: 1.57, 'Vale Rovers': 6.2, Draw: 3.9 },
    {
      sportId: 1,
      competition: 'Valley Premier',
      inPlay: true,
      score: {
        sport: 'soccer',
        state: 'second_half',
        teams: ['Northgate', 'Vale Rovers'],
        clock: { minute: 58, added: 0 },
        goals: [1, 0],
        redCards: [0, 0],
        stats: null,
        incidents: [],
        alert: null,
      },
    },
  ),
];

const leg = {
  marketKey: 'match-1:1',
  selectionId: 0,
  event: 'Harbour Kings v Mesa Strikers',
  sport: 'cricket',
  market: { name: 'Match Odds' },
  selection: { name: 'Harbour Kings' },
  odds: 1.88,
  result: null,
  winners: 1,
};
export const single: SportsbookBet = {
  id: 1,
  status: 'open',
  lapseReason: null,
  system: null,
  lines: 1,
  cashedOut: null,
  stake: 10,
  odds: 1.88,
  returns: 18.8,
  delayMs: 0,
  placedAt: inSeconds(-600),
  settledAt: null,
  legs: [leg],
};

const settledBets: SportsbookBet[] = [
  {
    ...single,
    id: 3,
    status: 'won',
    odds: 3.1,
    returns: 31,
    settledAt: inSeconds(0),
    legs: [
      { ...leg, result: 'void' },
      {
        ...leg,
        marketKey: 'match-3:3',
        event: 'Delta Giants v Summit Hawks',
        selection: { name: 'Summit Hawks' },
        odds: 6.2,
        result: 'won',
        winners: 2,
      },
    ],
  },
  { ...single, id: 2, status: 'lapsed', lapseReason: 'odds_changed', settledAt: inSeconds(0) },
  { ...single, status: 'lost', returns: 0, settledAt: inSeconds(0), legs: [{ ...leg, result: 'lost' }] },
];

const SPOTS = [
  [58, 13],
  [66, 44],
  [61, 78],
  [55, 47],
  [68, 11],
  [98, 15],
  [92, 42],
  [101, 75],
  [104, 48],
  [90, 12],
] as const;
const FRAMES: Record<VirtualGame, VirtualFrame> = {
  arena: {
    game: 'arena',
    round: 4,
    rounds: [0, 1, 0],
    players: SPOTS.map(([x, y], index) => ({ x, y, isOut: index === 7 })),
    shots: [{ from: 1, to: 6 }],
  },
  football: {
    game: 'football',
    minute: 63,
    side: 0,
    call: 'attack',
    ball: { x: 84, y: 16 },
    goals: [
      { minute: 20, side: 1 },
      { minute: 55, side: 0 },
    ],
  },
  race: { game: 'race', laps: [1.31, 1.26, 1.35, 1.22, 1.29, 1.33] },
};
const PRICES: Record<VirtualGame, Record<string, number>> = {
  arena: { 'Neon Herons': 1.62, 'Ion Badgers': 2.25 },
  football: { 'Port Juniper': 2.1, Quillford: 3.2, Draw: 3.6 },
  race: {
    'Copper Comet': 3.1,
    'Night Swift': 4.4,
    'Mint Rocket': 5.2,
    'Dune Hopper': 7.5,
    'Tin Falcon': 9.1,
    'Half Pint': 13.2,
  },
};

function channelOf(game: VirtualGame): VirtualChannel {
  const isRace = game === 'race';
  const entrants = Object.keys(PRICES[game]).filter((name) => name !== 'Draw');
  const head = (turn: number) => ({
    eventKey: `${game}-${10 + turn}`,
    game,
    entrants,
    name: isRace ? 'Lantern Cup' : entrants.join(' v '),
    startsAt: inSeconds(turn * 120 - 40),
  });
  return {
    now: inSeconds(0),
    current: { ...head(0), frames: [FRAMES[game]], firstFrame: 40, result: null },
    upcoming: [1, 2, 3].map((turn) => ({
      ...head(turn),
      markets: [
        marketOf(`${head(turn).eventKey}:winner`, PRICES[game], isRace ? { type: 'race_winner' } : {}),
      ],
    })),
    results: [-1, -2].map((turn) => ({
      ...head(turn),
      result: isRace ? { order: [2, 0, 5, 1, 4, 3] } : { score: [5, 2 - turn] },
    })),
  };
}

export const publishBook = (socket: MockSocket, listed: BookMatch[], maxPayout = 250_000) =>
  socket.publish(MATCHES_CHANNEL, bookStateOf(listed, maxPayout));

export const onSportsbook = (scenario: Scenario = {}, api: ApiHandlers = {}): Scenario => ({
  features: [sportsbookFeature],
  signedIn: true,
  ...scenario,
  setUp(site) {
    publishBook(site.socket, matches);
    const fixtures = VIRTUAL_GAMES.flatMap((game) => channelOf(game).upcoming);
    site.socket.publish(FIXTURES_CHANNEL, bookStateOf(fixtures, 250_000));
    for (const game of VIRTUAL_GAMES) site.socket.publish(virtualChannel(game), channelOf(game));
    return scenario.setUp?.(site);
  },
  api: {
    'GET /sportsbook/bets': ({ query }: ApiCall) => ({
      items: query.state === 'settled' ? settledBets : [single],
      nextCursor: null,
    }),
    'GET /bet/history': ({ query }: ApiCall) => ({
      items: (query.state === 'settled' ? settledBets : [single]).map((bet) => ({
        product: 'sportsbook',
        bet,
      })),
      nextCursor: null,
    }),
    'GET /bet/profit': {
      points: [{ at: single.placedAt, net: 8.8, cumulative: 8.8, markets: 1 }],
      total: { markets: 1, staked: 10, profit: 8.8, commission: 0, net: 8.8 },
    },
    'GET /sportsbook/cashout': {
      quotes: [{ betId: single.id, amount: 8.85, unitStake: 10, delayMs: 0, last: null }],
    },
    'POST /sportsbook/bets': { bets: [single] },
    ...api,
  },
});
