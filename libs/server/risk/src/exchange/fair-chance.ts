import { DAY_MS, MINUTE_MS } from '@pavilion/contract';
import type { Fill, Trade } from './fills';

/** How many of the others' latest trades a price is compared with. */
const TRADES_COMPARED = 10;
/** Fewer than this may be strange themselves, so an even field stays an innocent explanation. */
const TRADES_TO_TRUST = 3;
const TRADE_LIFE_MS = { inPlay: 5 * MINUTE_MS, prePlay: DAY_MS };
/** A feed's chance is only kept for the present. */
const FEED_LIFE_MS = 30_000;
/** With nothing to go by before the start, only odds this short, or this many times an even field's, are strange. */
const SHORTEST_PRICE = 105;
const LONGEST_TIMES_EVEN = 10;

/** What a trade's price is judged against: the feed, the other players' trades, or a field of equal runners. */
export type Basis = 'feed' | 'trades' | 'even';

export interface FairChance {
  readonly chance: number;
  readonly basis: Basis;
}

export interface Surroundings {
  /** The market's fills in order, from a while before the trade. */
  readonly fills: readonly Fill[];
  /** In play: the prices that its book showed lately, by runner. */
  readonly shown: readonly { at: Date; pool: string; prices: readonly (number | null)[] }[];
  readonly now: number;
}

export const chanceAt = (price: number): number => 100 / price;

/** The chances that the latest fills of anyone but this pair imply for the trade's runner. */
function tradedChances(
  { id, at, price, market, runnerIndex, backer, layer }: Trade,
  fills: readonly Fill[],
): number[] {
  const since = at.getTime() - TRADE_LIFE_MS[market.inPlay ? 'inPlay' : 'prePlay'];
  const chances: number[] = [];
  const rivals = new Map<number, number>();
  for (let index = fills.length - 1; index >= 0 && chances.length < TRADES_COMPARED; index--) {
    const fill = fills[index];
    if (!fill || fill.at.getTime() < since) break;
    if (fill.id >= id) continue;
    const [first] = fill.parties;
    const isTheirs = fill.parties.every(
      ({ playerId }) => playerId === backer.playerId || playerId === layer.playerId,
    );
    if (isTheirs || first.pool !== backer.pool) continue;
    if (first.runnerIndex === runnerIndex) chances.push(chanceAt(fill.price));
    else if (market.runners.length === 2) chances.push(1 - chanceAt(fill.price));
    else if (!rivals.has(first.runnerIndex)) rivals.set(first.runnerIndex, chanceAt(fill.price));
  }
  if (chances.length > 0 || rivals.size === 0) return chances;
  // The runner has at most what its traded rivals leave, and exactly that if they have all been traded.
  const left = Math.max(0, 1 - [...rivals.values()].reduce((a, b) => a + b));
  return [rivals.size === market.runners.length - 1 ? left : Math.min(left, chanceAt(price))];
}

/** A price that a wicket has just moved was fair a moment ago. */
function feedChances({ at, market, runnerIndex, backer }: Trade, { shown, now }: Surroundings): number[] {
  const isNear = (time: number): boolean => Math.abs(time - at.getTime()) <= FEED_LIFE_MS;
  const present = isNear(now) && !market.result ? market.probabilities?.[runnerIndex] : undefined;
  const lately = shown
    .filter((point) => point.pool === backer.pool && isNear(point.at.getTime()))
    .flatMap(({ prices }) => prices[runnerIndex] ?? []);
  return [...(present === undefined ? [] : [present]), ...lately.map((odds) => 1 / odds)];
}

/** Of all that the runner's chance may have been, the one closest to the trade's price. Undefined if nothing tells. */
export function fairChanceOf(trade: Trade, surroundings: Surroundings): FairChance | undefined {
  const implied = chanceAt(trade.price);
  const even: FairChance = { chance: 1 / trade.market.runners.length, basis: 'even' };
  const fed = feedChances(trade, surroundings).map((chance): FairChance => ({ chance, basis: 'feed' }));
  const traded = tradedChances(trade, surroundings.fills).map((chance): FairChance => ({
    chance,
    basis: 'trades',
  }));
  if (fed.length + traded.length === 0) {
    const isExtreme = trade.price <= SHORTEST_PRICE || implied * LONGEST_TIMES_EVEN <= even.chance;
    return isExtreme && !trade.market.inPlay && !trade.market.probabilities ? even : undefined;
  }
  const isThin = fed.length === 0 && traded.length < TRADES_TO_TRUST;
  const distance = ({ chance }: FairChance): number => Math.abs(chance - implied);
  return [...fed, ...traded, ...(isThin ? [even] : [])].reduce((best, each) =>
    distance(each) < distance(best) ? each : best,
  );
}
