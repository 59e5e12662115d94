import { americanOdds, fractionalOdds } from '@pavilion/app-kit';
import { EMPTY_SLIP, type Placed, type Placing, type SlipEvent, slipReducer } from '@pavilion/bet-slip';
import type { MarketPosition } from '@pavilion/contract/betting';
import type { Market } from '@pavilion/contract/matches';
import { amountToNumber, wholeUnits } from '@pavilion/money';
import { flatPosition, LADDER, priceToOdds, withMatched } from '@pavilion/odds';
import type { LiveMarket } from '@pavilion/realtime';
import { axisTicks } from '@pavilion/ui-kit';
import { betFigures } from '../src/bets/bet-figures';
import { oddsAxis } from '../src/chart/axis';
import { NO_ROWS, steadyRows } from '../src/fancy/steady-rows';
import type { Quote, Selection } from '../src/prices/selection';
import { runRates } from '../src/sports/cricket/run-rates';
import { searchMatches } from '../src/search/match-search';
import { isExchangeEntry } from '../src/slip/entries';
import { picked } from '../src/slip/use-slip';
import { type SlipContext, summariseSlip } from '../src/slip/slip-summary';
import { parseTypedOdds } from '../src/slip/typed-odds';
import { hedgeAt } from '../src/trading/hedge-at';
import { betOn, positionsOf } from './bets';
import {
  bookmaker,
  chase,
  chaseScore,
  derby,
  fancyOf,
  fullChase,
  matches,
  quoteOf,
  selectionOf,
  session,
} from './matches';

const [back, lay] = [selectionOf(chase), selectionOf(chase, 'lay')];
const yes: Selection = { match: fullChase, market: session, side: 'back' };
const no: Selection = { ...yes, side: 'lay' };
const house: Selection = { match: fullChase, market: bookmaker, runner: bookmaker.runners[0], side: 'back' };

const pick = (selection: Selection, offer: string | Quote = '2.50', at = 0): SlipEvent =>
  picked(
    selection,
    typeof offer === 'string' ? { odds: offer, quote: null } : { odds: '', quote: offer },
    at,
    true,
  );

type Situation = Partial<Omit<SlipContext, 'balance'>> & {
  balance?: number | null;
  market?: Partial<LiveMarket>;
  maxLiability?: number;
};

/** In the order in which the bets are given. */
function summarise(
  bets: [Selection, string | Quote, string][],
  { balance = 100, market, maxLiability, ...context }: Situation = {},
) {
  const slip = bets.reduce((before, [selection, offer, stake]) => {
    const added = slipReducer(before, pick(selection, offer));
    return slipReducer(added, { type: 'edited', id: added.entries[0]!.id, change: { stake } });
  }, EMPTY_SLIP);
  return summariseSlip(slip.entries.filter(isExchangeEntry), {
    locale: 'en-GB',
    balance: balance === null ? null : wholeUnits(balance),
    positions: [],
    marketOf: (selection) => ({ ...selection.market, isStale: false, ...market }),
    limitsOf: () => ({ min: 1, max: 5000, hedgeMax: 5000, maxLiability: maxLiability ?? null }),
    ...context,
  }).reverse();
}

const reasons = (...args: Parameters<typeof summarise>) => summarise(...args).map(({ blocked }) => blocked);
const needed = (...args: Parameters<typeof summarise>) =>
  summarise(...args).map((each) => amountToNumber(each.needed!));
const backed: MarketPosition[] = positionsOf([betOn(chase, 1, { odds: 4.7, averageOdds: 4.7 })]);

describe('odds', () => {
  test.each(['2.5', ' 2,50 ', '2.500', '3/2', '+150'])('%j is read as 2.5', (text) => {
    expect(parseTypedOdds(text)).toEqual({ ok: true, price: 250 });
  });

  test.each([
    ['2.01', 202],
    ['1', 101],
    ['1001', 100_000],
    ['1,000', 101],
    ['5/6', 183],
  ])('%s is off the ladder', (text, nearest) => {
    expect(parseTypedOdds(text)).toEqual({ ok: false, reason: 'off_ladder', nearest });
  });

  test.each(['abc', '-2', '1e2', '2.5.1', '1/0', '0/0'])('%s is not a number', (text) => {
    expect(parseTypedOdds(text)).toEqual({ ok: false, reason: 'not_a_number' });
  });

  test('every price survives being written as a fraction and read back', () => {
    const prices = LADDER.map((price) => parseTypedOdds(fractionalOdds(priceToOdds(price))));
    expect(prices).toEqual(LADDER.map((price) => ({ ok: true, price })));
  });

  test.each([
    [1.5, '1/2', '−200'],
    [1.83, '83/100', '−120'],
    [2, '1/1', '+100'],
    [3.75, '11/4', '+275'],
  ])('%s is %s and %s', (odds, fraction, american) =>
    expect([fractionalOdds(odds), americanOdds(odds)]).toEqual([fraction, american]),
  );
});

describe('what a bet needs', () => {
  test('a back its stake, and a lay the winnings', () => {
    expect([...needed([[back, '5.6', '2']]), ...needed([[lay, '5.6', '2']])]).toEqual([2, 9.2]);
  });

  test('a No its stake times its rate', () => {
    expect(needed([[no, { line: 158, rate: 110 }, '50']])).toEqual([55]);
  });

  test('a hedge nothing', () => expect(needed([[lay, '4.1', '114.63']], { positions: backed })).toEqual([0]));

  test('a French stake is read in French', () => {
    expect(needed([[back, '2,5', '1 000,50']], { locale: 'fr-FR' })).toEqual([1000.5]);
  });
});

describe('the blocked reason', () => {
  test.each<[string, string, Situation, string | null]>([
    ['2.5', '100', {}, null],
    ['2.5', '1', {}, null],
    ['', '10', {}, 'odds_empty'],
    ['x', '10', {}, 'odds_not_a_number'],
    ['2.51', '10', {}, 'odds_off_ladder'],
    ['2.5', '', {}, 'stake_empty'],
    ['2.5', '-5', {}, 'stake_not_a_number'],
    ['2.5', '0', {}, 'stake_too_low'],
    ['2.5', '0.99', {}, 'stake_too_low'],
    ['2.5', '1.2345', {}, 'stake_too_many_decimals'],
    ['2.5', '1.000', {}, 'stake_ambiguous'],
    ['2.5', '5000.01', {}, 'stake_too_high'],
    ['2.5', '100.01', {}, 'insufficient_funds'],
    ['2.5', '5000', { balance: null }, null],
    ['2.5', '50', { positions: backed, maxLiability: 150 }, null],
    ['2.5', '50.01', { positions: backed, maxLiability: 150 }, 'liability_limit'],
    ['2.5', '10', { market: { status: 'suspended' } }, 'market_suspended'],
    ['2.5', '10', { market: { status: 'suspended', suspendedFor: 'ball_running' } }, 'ball_running'],
    ['2.5', '10', { market: { isStale: true } }, 'prices_stale'],
    ['2.5', '0', { market: { status: 'suspended' } }, 'stake_too_low'],
    ['2.5', '0', { market: { status: 'closed' } }, 'market_closed'],
    ['2.5', '10', { market: { runners: [{ ...back.runner, removed: true }] } }, 'runner_removed'],
  ])('odds %j and stake %j, case %#', (odds, stake, situation, reason) => {
    expect(reasons([[back, odds, stake]], situation)).toEqual([reason]);
  });

  test('an empty wallet may hedge, and the server decides when the position is unknown', () => {
    const hedge = (positions: MarketPosition[] | null) =>
      reasons([[lay, '4.1', '100']], { balance: 0, positions })[0];
    expect([hedge(backed), hedge(null), hedge([])]).toEqual([null, null, 'insufficient_funds']);
  });

  test('selections share one balance, and one that is blocked takes none of it', () => {
    expect(
      reasons([
        [back, '2.5', '60'],
        [yes, { line: 160, rate: 100 }, '60'],
        [house, { rate: 146 }, '40'],
      ]),
    ).toEqual([null, 'insufficient_funds', null]);
  });

  test.each([
    [yes, quoteOf(158, 160), null],
    [yes, quoteOf(150, 152), null],
    [yes, quoteOf(159, 161), 'quote_changed'],
    [yes, quoteOf(150, 150, 110, 90), 'quote_changed'],
    [no, quoteOf(161, 163), null],
    [no, quoteOf(159, 161), 'quote_changed'],
    [no, quoteOf(160, 160, 110, 90), 'quote_changed'],
    [no, undefined, 'no_quote'],
  ])(
    'a fancy bet at 160 for 100 waits only when its quote got worse, case %#',
    (selection, quote, reason) => {
      expect(reasons([[selection, { line: 160, rate: 100 }, '10']], { market: { quote } })).toEqual([reason]);
    },
  );
});

describe('the reducer', () => {
  const id = '10:1000:back';
  const from = (...events: SlipEvent[]) => events.reduce(slipReducer, EMPTY_SLIP);
  const after = (...events: SlipEvent[]) =>
    from(pick(back), { type: 'edited', id, change: { stake: '10' } }, ...events);
  const progress = (placing: Placing<Placed<unknown>>): SlipEvent => ({
    type: 'progressed',
    pick: `${id}@0`,
    placing,
  });
  const sent = progress({ step: 'sending' });

  test('a new price keeps the stake, and another selection joins the slip', () => {
    expect(after(pick(back, '2.60')).entries).toMatchObject([{ odds: '2.60', stake: '10' }]);
    expect(after(pick(lay)).entries).toMatchObject([{ stake: '' }, { stake: '10' }]);
  });

  test('closing drops a lone selection and keeps several', () => {
    expect(
      [after({ type: 'closed' }), after(pick(lay), { type: 'closed' })].map(({ entries }) => entries.length),
    ).toEqual([0, 2]);
  });

  test('it holds ten selections', () => {
    const picks = Array.from({ length: 11 }, (_, marketId) =>
      pick({ ...back, market: { ...back.market, marketId } }),
    );
    expect(from(...picks).entries).toHaveLength(10);
  });

  test('nothing changes a bet on its way', () => {
    const meddled = after(
      sent,
      pick(back, '3'),
      { type: 'edited', id, change: { stake: '99' } },
      { type: 'cleared' },
    );
    expect(meddled.entries).toEqual(after(sent).entries);
  });

  test('a bet with no answer cannot be edited, and a refused one can', () => {
    const edited = (step: 'unknown' | 'refused') =>
      after(progress({ step, error: { status: 0, message: '' } }), {
        type: 'edited',
        id,
        change: { stake: '99' },
      });
    expect([edited('unknown'), edited('refused')].map(({ entries }) => entries[0]!.stake)).toEqual([
      '10',
      '99',
    ]);
  });

  test('the answer to a bet that was taken off the slip does not reach the same selection picked again', () => {
    const again = after(progress({ step: 'slow' }), { type: 'removed', id }, pick(back, '2.50', 7000));
    expect(slipReducer(again, progress({ step: 'unknown', error: { status: 0, message: '' } }))).toBe(again);
  });

  test('with one click a double tap is one bet, and a later tap is another', () => {
    const receipt = betOn(chase, 1);
    const placed = from(
      { type: 'oneClickSet', stake: 50 },
      pick(back),
      sent,
      progress({ step: 'done', data: { receipt, delayMs: 0, startedAt: 90 } }),
    );
    expect(slipReducer(placed, pick(back, '2.50', 200))).toBe(placed);
    expect(slipReducer(placed, pick(back, '2.50', 900))).toMatchObject({
      isOpen: false,
      entries: [{ stake: '50', isInstant: true }],
    });
  });

  test('with one click a tap on what has just come under the finger only fills the slip', () => {
    const armed = { type: 'oneClickSet', stake: 50 } as const;
    const other = { ...back, side: 'lay' } as const;
    for (const first of [pick(back), { type: 'sheetLeft', at: 0 } as const]) {
      expect(from(armed, first, pick(other, '2.52', 300)).entries[0]).toMatchObject({
        stake: '50',
        isInstant: false,
      });
      expect(from(armed, first, pick(other, '2.52', 600)).entries[0]).toMatchObject({ isInstant: true });
    }
  });
});

test('fancy rows never move: a result keeps its row for five seconds, and then a new market may take it', () => {
  const markets = (statuses: Record<number, Market['status']>) =>
    Object.entries(statuses).map(([id, status]) => fancyOf(Number(id), 'batter_runs', {}, { status }));
  const first = steadyRows(NO_ROWS, markets({ 1: 'closed', 2: 'open', 3: 'suspended' }), 0);
  const soon = steadyRows(first, markets({ 1: 'closed', 2: 'closed', 3: 'open', 4: 'open' }), 1000);
  const later = steadyRows(
    soon,
    markets({ 1: 'closed', 2: 'closed', 3: 'open', 4: 'open', 5: 'open', 6: 'open' }),
    6000,
  );
  expect([first.rows, soon.rows, later.rows]).toEqual([
    [2, 3],
    [2, 3, 4],
    [5, 3, 4, 6],
  ]);
});

test('back 100 at 4.7 is closed at 4.1 by a lay of 114.63, which locks 14.63', () => {
  const position = withMatched(flatPosition(2), 0, { side: 'back', price: 470, stake: wholeUnits(100) });
  const { side, stake, profit } = hedgeAt(position, 0, 410)!;
  expect([side, amountToNumber(stake), amountToNumber(profit)]).toEqual(['lay', 114.63, 14.63]);
  expect(hedgeAt(position, 1, 150)!.side).toBe('back');
  expect(hedgeAt(flatPosition(2), 0, 410)).toBeNull();
});

test.each([
  ['  HARBOUR vs. summ', [1]],
  ['atletico', [4]],
  ['ÀTLÉ soccer', [4]],
  ['islands cup', [2]],
  ['arbour', []],
  ['(', [1, 2, 3, 4]],
])('a search for %j finds %j', (typed, gameIds) => {
  const offered = [...matches.slice(0, 3), { ...derby, name: 'Atlético Norte v Old Quay' }];
  const found = searchMatches(offered, typed, (sportId) => (sportId === 1 ? 'Soccer' : 'Cricket'));
  expect(found.map(({ gameId }) => gameId)).toEqual(gameIds);
});

test('axes enclose their values in round steps', () => {
  expect(axisTicks([-75, 0, 292])).toEqual([-100, 0, 100, 200, 300]);
  expect(axisTicks([2, 2])).toEqual([2, 2.05]);
  expect(oddsAxis([1.8, 34])).toEqual({ ticks: [1.01, 2, 5, 10, 20, 50], logarithmic: true });
});

test('a bet shows the part that stands, at the odds it got', () => {
  const figures = betFigures(betOn(chase, 1, { odds: 3, stake: 20, matchedStake: 8, averageOdds: 3.125 }))!;
  expect([figures.odds, amountToNumber(figures.stake), amountToNumber(figures.winnings)]).toEqual([
    3.125, 8, 17,
  ]);
  expect(betFigures({ betId: 1, status: 'matched' })).toBeNull();
});

test('run rates, and none without balls', () => {
  expect(runRates(chaseScore)).toEqual({ current: expect.closeTo(8.87), required: expect.closeTo(8.77) });
  expect(runRates({ ...chaseScore, innings: [], chase: { target: 9, runsNeeded: 2, ballsLeft: 0 } })).toEqual(
    { current: null, required: null },
  );
});
