import { type Amount, amount } from '@pavilion/money';
import type { Strength } from '../links/signs';
import { type Dealings, magnitude } from './dealings';
import type { Market } from './fills';

/** Between linked accounts this percentage of the brand's threshold is enough. */
const LINKED_PERCENT = 40n;
/** Two players deal "only with each other" from this percentage of what each has matched in those markets. */
const ONLY_EACH_OTHER = 75;
/** Results that favour one side by this many standard deviations are no luck. */
const DEVIATIONS = 3n;
/** One long shot that came in is luck, if others traded at its price too. */
const MARKETS_FOR_A_RUN = 5;

export interface PairMarket {
  readonly market: Market;
  readonly dealings: Dealings;
}

/** One way in which money passed. A positive sum went to the lower id. `linked` has no direction. */
export interface Pattern {
  readonly name: 'price' | 'linked' | 'locked' | 'results';
  readonly sum: Amount;
  /** The markets behind it, the largest first. */
  readonly markets: readonly PairMarket[];
  /** It counts only if the two deal with little but each other. */
  readonly needsExclusive: boolean;
}

const profitsOf = ({ dealings }: PairMarket): bigint[] => dealings.profits.map(BigInt);
const largest = (values: readonly bigint[]): bigint => values.reduce((a, b) => (a > b ? a : b), 0n);
const bestGain = (each: PairMarket): bigint => largest(profitsOf(each));
const worstLoss = (each: PairMarket): bigint => largest(profitsOf(each).map((profit) => -profit));

export const atStake = (each: PairMarket): bigint => largest([bestGain(each), worstLoss(each)]);

/** What one of them gains whoever wins, as after backing and laying at two prices. */
function locked(each: PairMarket): bigint {
  const profits = profitsOf(each);
  if (!profits.every((profit) => profit > 0n) && !profits.every((profit) => profit < 0n)) return 0n;
  return profits.reduce((a, b) => (magnitude(a) < magnitude(b) ? a : b));
}

/** Zero until the market has a winner. */
export function resultOf(each: PairMarket): bigint {
  const { result, runners } = each.market;
  if (!result || !('winners' in result) || result.winners.length === 0) return 0n;
  const won = profitsOf(each).filter((_, index) => result.winners.includes(runners[index]?.selectionId ?? 0));
  return won.reduce((a, b) => a + b, 0n) / BigInt(result.winners.length);
}

function patternOf(
  name: Pattern['name'],
  all: readonly PairMarket[],
  sumOf: (each: PairMarket) => bigint,
  needsExclusive: boolean,
): Pattern {
  const markets = all
    .filter((each) => sumOf(each) !== 0n)
    .sort((a, b) => Number(magnitude(sumOf(b)) - magnitude(sumOf(a))));
  return { name, markets, needsExclusive, sum: amount(markets.reduce((sum, each) => sum + sumOf(each), 0n)) };
}

/** At fair odds, a bet's variance is what it can gain times what it can lose. */
function isBeyondLuck({ sum, markets }: Pattern): boolean {
  const variance = markets.reduce((total, each) => total + bestGain(each) * worstLoss(each), 0n);
  const isTelling =
    markets.length >= MARKETS_FOR_A_RUN || markets.every(({ dealings }) => !dealings.isPriced);
  return isTelling && variance > 0n && sum * sum >= DEVIATIONS * DEVIATIONS * variance;
}

export const linkedThreshold = (threshold: Amount): bigint => (threshold * LINKED_PERCENT) / 100n;

/** What a pair's dealings show, before it is known with whom else they deal. Void markets move nothing. */
export function patternsIn(
  dealt: readonly PairMarket[],
  threshold: Amount,
  link: Strength | undefined,
): Pattern[] {
  const all = dealt.filter(({ market }) => !market.result || !('void' in market.result));
  const least = link ? linkedThreshold(threshold) : threshold;
  const reaches =
    (floor: bigint) =>
    ({ sum }: Pattern): boolean =>
      magnitude(sum) >= floor;
  return [
    [patternOf('price', all, ({ dealings }) => BigInt(dealings.given), false)].filter(reaches(least)),
    link
      ? [patternOf('linked', all, atStake, link !== 'sure')].filter(
          reaches(link === 'weak' ? threshold : least),
        )
      : [],
    [patternOf('locked', all, locked, true)].filter(reaches(least)),
    [patternOf('results', all, resultOf, true)].filter(reaches(least)).filter(isBeyondLuck),
  ].flat();
}

/** `payouts` is all that each of the two has matched in the pattern's markets. */
export function isExclusive({ markets }: Pattern, payouts: readonly bigint[]): boolean {
  const together = markets.reduce((sum, { dealings }) => sum + BigInt(dealings.payout), 0n);
  return payouts.every((payout) => together * 100n >= payout * BigInt(ONLY_EACH_OTHER));
}
