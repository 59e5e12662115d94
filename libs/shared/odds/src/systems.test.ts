import { amountFromWire as money } from '@pavilion/money';
import { BET_SYSTEMS, betCost, betOutcome, betReturn, cashOutPart, linesOf, systemsFor } from './systems';

type Result = 'won' | 'lost' | 'void' | null;
const trixie = (...results: Result[]) => ({
  system: 'trixie' as const,
  legs: results.map((result, at) => ({ odds: 200 + 100 * at, result })),
});

test('a Trixie of 1 on 2, 3 and 4 costs 4, and returns 50, 6 if the last loses and 17 if it is void', () => {
  expect(betCost(money(1), trixie(null, null, null))).toBe(money(4));
  expect(betReturn(money(1), trixie('won', 'won', 'won'))).toBe(money(50));
  expect(betReturn(money(1), trixie('won', 'won', 'lost'))).toBe(money(6));
  expect(betReturn(money(1), trixie('won', 'won', 'void'))).toBe(money(17));
});

test('a system is open until its last line is decided', () => {
  expect(betOutcome(trixie('lost', 'won', null))).toBe('open');
  expect(betOutcome(trixie('lost', 'lost', null))).toBe('lost');
  expect(betOutcome(trixie('void', 'void', 'lost'))).toBe('won');
  expect(betOutcome(trixie('void', 'void', 'void'))).toBe('void');
});

test('each system has its customary number of bets', () => {
  const counts = BET_SYSTEMS.map((system) => {
    const size = [8, 7, 6, 5, 4, 3].find((count) => systemsFor(count).includes(system))!;
    return linesOf({ system, legs: Array(size).fill(0) }).length;
  });
  expect(counts).toEqual([28, 56, 4, 7, 11, 15, 26, 31, 57, 63, 120, 247]);
  expect([2, 3].map(systemsFor)).toEqual([[], ['doubles', 'trixie', 'patent']]);
});

test('a part of a cash out is rounded against the player, and is never nothing', () => {
  const whole = { unitStake: money(1.01), amount: money(10) };
  expect(cashOutPart(whole, 100)).toEqual(whole);
  expect(cashOutPart(whole, 50)).toEqual({ unitStake: money(0.5), amount: money(4.95) });
  expect(cashOutPart({ ...whole, unitStake: money(0.01) }, 50)).toBeNull();
  expect(cashOutPart({ ...whole, amount: money(0.01) }, 50)).toBeNull();
});
