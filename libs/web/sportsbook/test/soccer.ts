import type { BookMarket, BuilderQuote, SportsbookBet } from '@pavilion/contract/sportsbook';
import type { ApiHandlers, Scenario } from '@pavilion/testing-web';
import { matchOf, onSportsbook, publishBook, single } from './scenario';

const [HOME, AWAY] = [{ name: 'Northgate Wanderers' }, { name: 'Vale Rovers' }];
const DRAW = { name: 'Draw', role: 'draw' } as const;

type Priced = [Partial<BookMarket['selections'][number]> & { name: string }, number];

const marketOf = (key: string, type: BookMarket['type'], prices: Priced[], line?: number): BookMarket => ({
  marketKey: `match-5:${key}`,
  name: key,
  type,
  params: { line },
  status: 'open',
  betDelayMs: 0,
  selections: prices.map(([names, odds], selectionId) => ({ selectionId, ...names, odds })),
});

const SCORES = {
  '0–0': 9.43,
  '0–1': 11.79,
  '0–2': 23.58,
  '1–0': 7.86,
  '1–1': 6.73,
  '1–2': 11.79,
  '2–0': 10.48,
  '2–1': 8.57,
  '2–2': 18.86,
};

const markets = [
  marketOf('5', 'match_winner', [
    [HOME, 2.09],
    [AWAY, 3.77],
    [DRAW, 3.14],
  ]),
  marketOf(
    '6',
    'over_under',
    [
      [{ name: 'Under', role: 'under' }, 1.65],
      [{ name: 'Over', role: 'over' }, 2.19],
    ],
    2.5,
  ),
  marketOf('5_dc', 'double_chance', [
    [{ name: '1X', either: [HOME, DRAW] }, 1.25],
    [{ name: '12', either: [HOME, AWAY] }, 1.34],
    [{ name: 'X2', either: [AWAY, DRAW] }, 1.71],
  ]),
  marketOf('5_dnb', 'draw_no_bet', [
    [HOME, 1.46],
    [AWAY, 2.64],
  ]),
  marketOf(
    '5_hm15',
    'handicap',
    [
      [{ name: `${HOME.name} −1.5` }, 4.96],
      [{ name: `${AWAY.name} +1.5` }, 1.16],
    ],
    -1.5,
  ),
  marketOf(
    '5_cs',
    'correct_score',
    Object.entries(SCORES).map(([name, odds]) => [
      { name, selectionId: Number(name.replace('–', '0')) },
      odds,
    ]),
  ),
];

const partOf = (market: BookMarket, at: number) => ({
  marketKey: market.marketKey,
  selectionId: market.selections[at]!.selectionId,
  market,
  selection: market.selections[at]!,
  isImplied: false,
});

const quote: BuilderQuote = {
  marketKey: 'match-5:5_builder',
  selectionId: 1,
  event: `${HOME.name} v ${AWAY.name}`,
  sport: 'soccer',
  market: { name: 'Bet Builder', type: 'builder' },
  selection: { name: 'Builder' },
  parts: [partOf(markets[0]!, 0), partOf(markets[1]!, 1)],
  odds: 3.93,
  betDelayMs: 0,
  canPush: false,
};

export const trixie: SportsbookBet = {
  ...single,
  system: 'trixie',
  lines: 4,
  stake: 40,
  returns: 412.1,
  cashedOut: { stake: 20, amount: 31.2 },
  legs: [
    { ...quote, result: 'won', winners: 1, final: { score: [2, 1] } },
    {
      ...single.legs[0]!,
      marketKey: 'race-9:winner',
      event: 'Lantern Cup',
      market: { name: 'Winner', type: 'race_winner' },
      selection: { name: 'Copper Comet' },
      odds: 3.1,
      result: 'won',
      startsAt: single.placedAt,
      final: { podium: ['Copper Comet', 'Half Pint', 'Tin Falcon'] },
    },
    ...single.legs,
  ],
};

export const onSoccerMatch = (query = '', api: ApiHandlers = {}): Scenario =>
  onSportsbook(
    {
      path: '/sportsbook2/:gameId',
      route: `/sportsbook2/5${query}`,
      setUp: ({ socket }) =>
        void publishBook(socket, [
          matchOf(
            5,
            {},
            { name: quote.event, sportId: 1, competition: 'Valley Premier', hasBuilder: true, markets },
          ),
        ]),
    },
    { 'GET /sportsbook/builder': quote, ...api },
  );
