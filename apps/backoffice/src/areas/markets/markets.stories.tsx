import type {
  HouseBook,
  HouseLiability,
  StaffMarket,
  StaffMatch,
  StaffMatchRow,
} from '@pavilion/contract/betting';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { STORY_BET } from '../../../test/story-bet';
import { area } from './index';

export default { title: 'Back office/Markets' };

const head = {
  gameId: 7,
  sportId: 4,
  name: 'Harbour v Summit',
  competition: 'Coastal Cup',
  startsAt: '2030-06-01T14:30:00Z',
  phase: 'in_play',
  source: 'live',
} as const;

const book = (...outcomes: [string, number][]): HouseBook => ({
  currency: 'PLAY',
  moneyMode: 'play',
  players: 14,
  matched: 18_400,
  outcomes: outcomes.map(([name, profit]) => ({ name, profit })),
  liability: -Math.min(...outcomes.map(([, profit]) => profit)),
  cap: 10_000,
  result: null,
});

const runner = (
  selectionId: number,
  name: string,
  back: number,
  lay: number,
): StaffMarket['runners'][number] => ({
  selectionId,
  name,
  back: [{ price: back, size: 900 }],
  lay: [{ price: lay, size: 650 }],
});

const odds: StaffMarket = {
  marketId: 1,
  kind: 'match_odds',
  name: 'Match Odds',
  status: 'open',
  seq: 1,
  betDelayMs: 5000,
  totalMatched: 18_400,
  result: null,
  runners: [runner(1, 'Harbour', 1.8, 1.83), runner(2, 'Summit', 2.2, 2.26)],
  suspendedByStaff: false,
  suspendedByFeed: false,
  review: null,
  revision: 0,
  isPaid: false,
  rates: null,
  books: [book(['Harbour', -3120], ['Summit', 3875.5])],
};
const session = book(['0 to 44', 2400], ['45 to 49', -6200], ['50 or more', 800]);
const fancy: StaffMarket = { ...odds, kind: 'fancy', runners: [], books: [] };

const match: StaffMatch = {
  ...head,
  version: 1,
  inPlay: true,
  score: null,
  credit: null,
  suspendedByStaff: false,
  limits: { stakes: { fancy: { min: 10, max: 5000 } }, maxLiability: 50_000 },
  usualHouseLiabilityCap: 10_000,
  markets: [
    odds,
    {
      ...odds,
      marketId: 2,
      kind: 'bookmaker',
      name: 'Bookmaker',
      status: 'suspended',
      suspendedByStaff: true,
      rates: [
        { back: 78, lay: 84 },
        { back: 119, lay: null },
      ],
      books: [],
    },
    {
      ...fancy,
      marketId: 3,
      name: '6 over runs Harbour',
      quote: { no: { line: 47, rate: 100 }, yes: { line: 48, rate: 100 } },
      books: [session],
    },
    {
      ...fancy,
      marketId: 4,
      name: 'R Okafor runs',
      status: 'suspended',
      review: 'The batter retired hurt, and the feed does not say whether he returned.',
    },
    {
      ...fancy,
      marketId: 5,
      name: 'Fall of 1st wicket',
      status: 'closed',
      result: { runs: 23 },
      revision: 1,
      isPaid: true,
      books: [{ ...session, result: 2400 }],
    },
  ],
};

const rows: StaffMatchRow[] = [
  { ...head, undecided: 4, waiting: 1, suspendedByStaff: 1 },
  {
    ...head,
    gameId: 6,
    sportId: 2,
    name: 'Lindqvist v Abara',
    competition: null,
    phase: 'upcoming',
    source: 'staff',
    undecided: 1,
    waiting: 0,
    suspendedByStaff: 0,
  },
];

const liability: HouseLiability = {
  totals: [{ currency: 'PLAY', moneyMode: 'play', markets: 2, liability: 9320 }],
  markets: match.markets
    .filter(({ result }) => !result)
    .flatMap(({ books, marketId, name, kind }) =>
      books.map((each) => ({ ...each, gameId: 7, matchName: head.name, marketId, marketName: name, kind })),
    )
    .reverse(),
};

const api = {
  'GET /admin/matches': pageOf(rows),
  'GET /admin/matches/:id': match,
  'GET /admin/markets/liability': liability,
  'GET /admin/markets/waiting/count': { count: 1 },
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
export const Match = consoleStory(area, { api, path: '/markets/7' });
export const Liability = consoleStory(area, { api, path: '/liability' });
export const Bets = consoleStory(area, {
  path: '/market-bets/7',
  api: {
    'GET /admin/markets/7/bets': { ...STORY_BET, items: [STORY_BET], nextCursor: null },
    'GET /admin/bets/:id': STORY_BET,
  },
});
