import type { AlertRecord } from '@pavilion/contract/risk';
import { type Basis, chanceAt, type FairChance } from './fair-chance';
import type { Trade } from './fills';

/** A price is strange if it is this far from the fair chance, and costs its loser this share of what they risk. */
const LEAST_GAP = 0.1;
const LEAST_PERCENT_GIVEN = 15n;
const CHANCE_SCALE = 1_000_000n;
const BETS_KEPT = 6;

/** An Amount's digits, as JSON has no bigint. */
type Digits = string;

/** The trade that gave most away. */
interface StrangeTrade {
  readonly given: Digits;
  readonly backerId: number;
  readonly layerId: number;
  readonly runnerIndex: number;
  readonly price: number;
  readonly stake: Digits;
  readonly fairChance: number;
  readonly basis: Basis;
  readonly isCross: boolean;
}

/** What two players have matched with each other in one market. Sums are as the one with the lower id gains them. */
export interface Dealings {
  /** By winning runner. */
  readonly profits: readonly Digits[];
  /** The sum of stake × odds, which is the same for both sides, and through a cross-match. */
  readonly payout: Digits;
  /** What the strange prices were worth, at the fair chance. */
  readonly given: Digits;
  readonly strangest?: StrangeTrade;
  /** Whether anything but their own word told the runners' chances. */
  readonly isPriced: boolean;
  readonly trades: number;
  readonly bets: readonly AlertRecord[];
}

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

const plus = (digits: Digits | undefined, more: bigint): Digits => String(BigInt(digits ?? 0) + more);

/** What a strange price is worth to the backer. Zero for any other. */
function worthOf({ price, stake }: Trade, payout: bigint, fair?: FairChance): bigint {
  if (!fair || Math.abs(fair.chance - chanceAt(price)) < LEAST_GAP) return 0n;
  const worth = (payout * BigInt(Math.round(fair.chance * Number(CHANCE_SCALE)))) / CHANCE_SCALE - stake;
  const losersRisk = worth < 0n ? stake : payout - stake;
  return magnitude(worth) * 100n >= losersRisk * LEAST_PERCENT_GIVEN ? worth : 0n;
}

export function withTrade(
  before: Dealings | undefined,
  trade: Trade,
  fair: FairChance | undefined,
): Dealings {
  const { market, runnerIndex, backer, layer, price, stake } = trade;
  const sign = backer.playerId < layer.playerId ? 1n : -1n;
  const payout = (stake * BigInt(price)) / 100n;
  const worth = worthOf(trade, payout, fair);
  const isStrangest = fair && magnitude(worth) > BigInt(before?.strangest?.given ?? 0);
  const own = [backer, layer].map(({ betId, playerId }): AlertRecord => ({
    kind: 'bet',
    id: betId,
    playerId,
  }));
  const earlier = (before?.bets ?? []).filter(({ id }) => !own.some((bet) => bet.id === id));
  return {
    profits: market.runners.map((_, index) =>
      plus(before?.profits[index], sign * ((index === runnerIndex ? payout : 0n) - stake)),
    ),
    payout: plus(before?.payout, payout),
    given: plus(before?.given, sign * worth),
    strangest: isStrangest
      ? {
          given: String(magnitude(worth)),
          backerId: backer.playerId,
          layerId: layer.playerId,
          runnerIndex,
          price,
          stake: String(stake),
          fairChance: fair.chance,
          basis: fair.basis,
          isCross: trade.crossedBy !== undefined,
        }
      : before?.strangest,
    isPriced: (before?.isPriced ?? false) || (fair !== undefined && fair.basis !== 'even'),
    trades: (before?.trades ?? 0) + 1,
    bets: (isStrangest ? [...own, ...earlier] : [...earlier, ...own]).slice(0, BETS_KEPT),
  };
}
