import { compareLists } from './lists';
import { flightPayout, type Market, marketMoney, slipReturn } from './model';

const market = (more: Partial<Market>): Market => ({
  ...{ marketId: 1, kind: 'match_odds', isInPlay: false, selectionIds: [], oddsHundredths: 400, results: [] },
  ...more,
});
const moneyOf = (market: Market, ...orders: ['back' | 'lay', number, number][]) =>
  marketMoney(
    orders.map(([type, matchedCents, unmatchedCents]) => ({ market, type, matchedCents, unmatchedCents })),
  );

test("the soak's model holds the worst case, pays a win less commission, and takes a resettled one back", () => {
  expect(moneyOf(market({ oddsHundredths: 560 }), ['back', 0, 200], ['lay', 0, 200])).toMatchObject({
    net: 0,
    held: 920,
  });
  expect(moneyOf(market({ results: ['won'] }), ['back', 5000, 100])).toEqual({
    net: 14_250,
    held: 0,
    takenBack: 0,
  });
  expect(moneyOf(market({ results: ['won', 'lost'] }), ['back', 5000, 0])).toEqual({
    net: -5000,
    held: 0,
    takenBack: 19_250,
  });
});

test("the soak's model knows fancy bets, accumulators and flights", () => {
  expect(moneyOf(market({ kind: 'fancy' }), ['back', 1000, 0], ['lay', 1000, 0]).held).toBe(2100);
  expect(moneyOf(market({ kind: 'fancy', results: [47] }), ['back', 1000, 0]).net).toBe(900);
  const leg = (odds: number, result, winners = 1) => ({ odds, result, winners });
  expect(slipReturn(10_000, [leg(1.88, 'won'), leg(3.77, 'won', 2)])).toBe(35_438);
  expect(slipReturn(10_000, [leg(1.88, 'void'), leg(3.77, null)])).toBeNull();
  const flight = { number: 1, stakeCents: 1000, presetHundredths: 100, cashedOutCents: null };
  const proof = { hash: 'a', salt: 'b' };
  expect([flightPayout(flight, proof), flightPayout({ ...flight, presetHundredths: 1e9 }, proof)]).toEqual([
    1000, 0,
  ]);
});

test("the soak's check sees an operation that is lost, doubled, unasked for or changed", () => {
  const acknowledged = new Map([
    [1, 'a'],
    [2, 'b'],
    [3, 'c'],
  ]);
  expect(
    compareLists('Bet', acknowledged, ['1a', '1a', '2x', '4d'], parseInt, (entry, item) =>
      item.endsWith(entry),
    ),
  ).toEqual([
    expect.stringMatching(/^Bet 1 exists more often/),
    expect.stringMatching(/^Bet 2 was acknowledged as "b", and is "2x"/),
    expect.stringMatching(/^Bet 4 exists more often/),
    expect.stringMatching(/^Bet 3 .* is lost/),
  ]);
});
