import { isOpenBet } from '@pavilion/bet-slip';
import type { Bet, MarketPosition } from '@pavilion/contract/betting';
import type { Match } from '@pavilion/contract/matches';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import {
  addMatched,
  addUnmatched,
  fancyHoldOf,
  FLAT_RUNNER,
  holdOf,
  type RunnerPosition,
} from '@pavilion/odds';
import { chase, finished, fullChase, upcoming } from './matches';

export function betOn(
  { gameId, sportId, name, credit, markets }: Match,
  betId: number,
  changes: Partial<Bet> = {},
): Bet {
  const market = markets.find(({ marketId }) => marketId === changes.marketId) ?? markets[0]!;
  const runner =
    market.runners.find(({ selectionId }) => selectionId === changes.selectionId) ?? market.runners[0];
  return {
    betId,
    gameId,
    sportId,
    matchName: name,
    credit,
    marketId: market.marketId,
    kind: market.kind,
    marketName: market.name,
    marketType: market.type,
    marketParams: market.params,
    selectionId: runner?.selectionId ?? 0,
    selectionName: runner?.name ?? '',
    type: 'back',
    odds: 2.5,
    stake: 100,
    status: 'matched',
    matchedStake: 100,
    averageOdds: 2.5,
    unmatchedStake: 0,
    placedAt: '2030-06-29T14:12:00Z',
    settlement: null,
    ...changes,
  };
}

const nothingMatched = { matchedStake: 0, averageOdds: 0 };
const atEvens = { rate: 100, odds: 2, averageOdds: 2 };
const settled = (profit: number) => ({
  settledAt: '2030-06-29T17:40:00Z',
  profit,
  deadHeat: false,
  market: { profit: 110, commission: 5.5, net: 104.5 },
});

export const openBets = [
  betOn(chase, 9),
  betOn(upcoming, 8, { type: 'lay', odds: 1.5, status: 'unmatched', ...nothingMatched, unmatchedStake: 100 }),
  betOn(upcoming, 7, { status: 'partially_matched', matchedStake: 40, unmatchedStake: 60 }),
];

export const houseBets = [
  betOn(fullChase, 13, { marketId: 12, ...atEvens, line: 152 }),
  betOn(fullChase, 12, { marketId: 12, ...atEvens, line: 161, type: 'lay', stake: 60, matchedStake: 60 }),
  betOn(fullChase, 11, { marketId: 11, rate: 150 }),
];

export const settledBets = [
  betOn(finished, 4, { status: 'won', settlement: settled(150) }),
  betOn(finished, 3, { type: 'lay', odds: 1.4, averageOdds: 1.4, status: 'lost', settlement: settled(-40) }),
  betOn(finished, 2, { status: 'cancelled', ...nothingMatched }),
  betOn(chase, 1, { status: 'lapsed', lapseReason: 'suspended', ...nothingMatched }),
];

export const settledFancy = betOn(fullChase, 5, {
  marketId: 15,
  ...atEvens,
  line: 124,
  status: 'won',
  settlement: { ...settled(100), result: { runs: 128 }, market: { profit: 100, commission: 0, net: 100 } },
});

const inUnits = ({ win, lose, unmatchedWin, unmatchedLose }: RunnerPosition) => ({
  win: amountToNumber(win),
  lose: amountToNumber(lose),
  unmatchedWin: amountToNumber(unmatchedWin),
  unmatchedLose: amountToNumber(unmatchedLose),
});

/** What /bet/positions would say of these bets. */
export function positionsOf(bets: Bet[]): MarketPosition[] {
  const open = bets.filter(isOpenBet);
  return [...new Map(open.map((bet) => [bet.marketId, bet])).values()].map(({ gameId, marketId, kind }) => {
    const parts = new Map<number, RunnerPosition>();
    for (const bet of open.filter((each) => each.marketId === marketId)) {
      const terms = (stake: number, odds: number) => ({
        side: bet.type,
        price: Math.round(odds * 100),
        stake: amountFromWire(stake),
      });
      const key = bet.line ?? bet.selectionId;
      const matched = addMatched(parts.get(key) ?? FLAT_RUNNER, terms(bet.matchedStake, bet.averageOdds));
      parts.set(key, addUnmatched(matched, terms(bet.unmatchedStake, bet.odds)));
    }
    const held = [...parts].sort(([a], [b]) => a - b);
    const hold =
      kind === 'fancy'
        ? fancyHoldOf(held.map(([line, part]) => ({ line, ...part })))
        : holdOf([...parts.values(), FLAT_RUNNER]);
    return {
      gameId,
      marketId,
      kind,
      hold: amountToNumber(hold),
      runners: kind === 'fancy' ? [] : held.map(([selectionId, part]) => ({ selectionId, ...inUnits(part) })),
      lines: kind === 'fancy' ? held.map(([line, part]) => ({ line, ...inUnits(part) })) : undefined,
    };
  });
}
