import { type Amount, amount, CENT, ceilToCent, minAmount, subtract } from '@pavilion/money';
import { sumOfChances } from './chances';
import { LADDER, MAX_PRICE, MIN_PRICE, type Price, type Side } from './ladder';

/** A stake on offer at a price. */
export interface Offer {
  readonly price: Price;
  readonly size: Amount;
}

/** An offer made of one resting level on each other runner. */
export interface CrossOffer extends Offer {
  readonly legPrices: readonly Price[];
}

const floorToCent = (minor: bigint): Amount => amount(minor - (minor % CENT));

/** How many of the ladder's prices are no higher than this. */
function ticksUpTo(hundredths: number): number {
  let [low, high] = [0, LADDER.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((LADDER[middle] ?? Infinity) <= hundredths) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** 1 ÷ (1 − Σ 1/price), rounded to the ladder against the taker. Null off the ladder's ends. */
export function crossPrice(takerSide: Side, legPrices: readonly Price[]): Price | null {
  const chances = sumOfChances(legPrices, 100);
  const [over, under] = [100n * chances.under, chances.under - chances.over];
  if (under <= 0n || over < BigInt(MIN_PRICE) * under || over > BigInt(MAX_PRICE) * under) return null;
  const [floor, ceiling] = [Number(over / under), Number((over + under - 1n) / under)];
  return takerSide === 'back'
    ? (LADDER[ticksUpTo(floor) - 1] ?? null)
    : (LADDER[ticksUpTo(ceiling - 1)] ?? null);
}

/** The stake of each leg: backs round down and lays up. Null if one is under 0.01 before rounding. */
export function crossLegs(takerSide: Side, { price, size, legPrices }: CrossOffer): Amount[] | null {
  const payout = size * BigInt(price);
  if (legPrices.some((leg) => payout < CENT * BigInt(leg))) return null;
  return legPrices
    .map(BigInt)
    .map((leg) => (takerSide === 'back' ? floorToCent(payout / leg) : ceilToCent((payout + leg - 1n) / leg)));
}

/**
 * What cross-matching offers a taker, best first. `others` has, for each other runner, the resting orders
 * on the taker's own side, best first. Each offer assumes that those before it were taken whole.
 */
export function* crossOffers(takerSide: Side, others: readonly Iterable<Offer>[]): Generator<CrossOffer> {
  const queues = others.map((levels) => levels[Symbol.iterator]());
  const nextOf = (index: number): Offer | undefined => queues[index]?.next().value as Offer | undefined;
  let heads = queues.map((_, index) => nextOf(index));

  while (heads.length > 0 && heads.every((head) => head !== undefined)) {
    const levels = heads;
    const legPrices = levels.map(({ price }) => price);
    const price = crossPrice(takerSide, legPrices);
    if (price === null) return;
    const payouts = levels.map((level) => amount(level.size * BigInt(level.price)));
    const payout = payouts.reduce(minAmount);
    const offer = { price, size: floorToCent(payout / BigInt(price)), legPrices };
    const legs = crossLegs(takerSide, offer);
    if (legs) yield offer;

    heads = levels.map((level, index) => {
      // A level too small to make a match is passed over, or a stray cent would hide all that is behind it.
      if (!legs) return payouts[index] === payout ? nextOf(index) : level;
      const size = subtract(level.size, legs[index] ?? level.size);
      return size > 0n ? { price: level.price, size } : nextOf(index);
    });
  }
}

/** A runner's own offers and those of cross-matching as one ladder, best first and `depth` prices deep. */
export function mergeOffers(takerSide: Side, sources: readonly Iterable<Offer>[], depth: number): Offer[] {
  const sizes = new Map<Price, bigint>();
  for (const source of sources) {
    const seen = new Set<Price>();
    for (const { price, size } of source) {
      if (seen.add(price).size > depth) break;
      sizes.set(price, (sizes.get(price) ?? 0n) + size);
    }
  }
  return [...sizes]
    .sort(([a], [b]) => (takerSide === 'back' ? b - a : a - b))
    .slice(0, depth)
    .map(([price, size]) => ({ price, size: amount(size) }));
}
