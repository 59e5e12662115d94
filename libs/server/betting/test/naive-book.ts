// Matching for the naive exchange, on plain lists. Stakes are in cents and prices in hundredths.

export type Side = 'back' | 'lay';

export interface NaiveOrder {
  id: number;
  player: number;
  market: number;
  /** In a fancy market, the line. */
  runner: number;
  side: Side;
  price: number;
  left: number;
  fills: { price: number; stake: number }[];
}

export const halfAway = (numerator: number, denominator: number) =>
  Math.sign(numerator) * Math.floor((2 * Math.abs(numerator) + denominator) / (2 * denominator));

const STEPS = [
  [200, 1],
  [300, 2],
  [400, 5],
  [600, 10],
  [1000, 20],
  [2000, 50],
  [3000, 100],
  [5000, 200],
  [10_000, 500],
  [100_000, 1000],
];

/** Best first for a taker of this side. */
const ranked = (side: Side, prices: number[]) =>
  [...new Set(prices)].sort((a, b) => (side === 'back' ? b - a : a - b));
const sizeOf = (orders: NaiveOrder[]) => orders.reduce((sum, { left }) => sum + left, 0);

function crossPrice(side: Side, legs: number[]) {
  const product = legs.reduce((a, b) => a * b);
  const exact = (100 * product) / (product - legs.reduce((sum, leg) => sum + (100 * product) / leg, 0));
  if (!(exact >= 101 && exact <= 100_000)) return undefined;
  const step = STEPS.find(([upTo]) => exact <= upTo!)![1]!;
  return (side === 'back' ? Math.floor : Math.ceil)(exact / step) * step;
}

/** The best cross-match for a taker. Levels too small for one are added to `passed`. */
function bestCross(resting: NaiveOrder[], runners: number, taker: NaiveOrder, passed: Set<NaiveOrder>) {
  for (;;) {
    const levels = [...Array(runners).keys()]
      .filter((runner) => runner !== taker.runner)
      .map((runner) => {
        const usable = resting.filter(
          (o) =>
            o.runner === runner &&
            o.side === taker.side &&
            o.player !== taker.player &&
            o.left > 0 &&
            !passed.has(o),
        );
        const price = ranked(
          taker.side,
          usable.map((o) => o.price),
        ).at(-1)!;
        return { price, orders: usable.filter((o) => o.price === price) };
      });
    const price =
      levels.every(({ orders }) => orders.length > 0) &&
      crossPrice(
        taker.side,
        levels.map((level) => level.price),
      );
    if (!price) return undefined;
    const payout = Math.min(...levels.map((level) => level.price * sizeOf(level.orders)));
    const size = Math.floor(payout / price);
    if (levels.every((level) => size * price >= level.price)) return { price, size, levels };
    for (const level of levels.filter((each) => each.price * sizeOf(each.orders) === payout))
      level.orders.forEach((o) => passed.add(o));
  }
}

function fill(order: NaiveOrder, price: number, stake: number) {
  order.fills.push({ price, stake });
  order.left -= stake;
}

/** Trades an order with one market's resting orders, oldest first in the list. Returns how many cross-matches it made. */
export function match(resting: NaiveOrder[], runners: number, order: NaiveOrder) {
  const isAtLeast = (price: number, limit: number) =>
    order.side === 'back' ? price >= limit : price <= limit;
  const passed = new Set<NaiveOrder>();
  let [crosses, mayCross] = [0, true];
  while (order.left > 0) {
    const opposite = resting.filter(
      (o) =>
        o.runner === order.runner && o.side !== order.side && o.left > 0 && isAtLeast(o.price, order.price),
    );
    const direct = opposite.find(
      (o) =>
        o.price ===
        ranked(
          order.side,
          opposite.map(({ price }) => price),
        )[0],
    );
    const cross = mayCross ? bestCross(resting, runners, order, passed) : undefined;

    if (cross && isAtLeast(cross.price, order.price) && !(direct && isAtLeast(direct.price, cross.price))) {
      const stake = Math.min(order.left, cross.size);
      mayCross = cross.levels.every(({ price }) => stake * cross.price >= price);
      if (!mayCross) continue;
      for (const { price, orders } of cross.levels) {
        let leg = (order.side === 'back' ? Math.floor : Math.ceil)((stake * cross.price) / price);
        for (const other of orders) {
          const part = Math.min(leg, other.left);
          if (part > 0) fill(other, price, part);
          leg -= part;
        }
      }
      fill(order, cross.price, stake);
      crosses += 1;
    } else if (!direct) break;
    else if (direct.player === order.player) direct.left = 0;
    else {
      const stake = Math.min(order.left, direct.left);
      for (const party of [order, direct]) fill(party, direct.price, stake);
    }
  }
  return crosses;
}

/** The best [price, size] on offer: what a newcomer's order of no limit would get. */
export function available(resting: NaiveOrder[], runners: number, runner: number, side: Side, depth: number) {
  const probe: NaiveOrder = {
    id: 0,
    player: -1,
    market: 0,
    runner,
    side,
    price: side === 'back' ? 101 : 100_000,
    left: 1e12,
    fills: [],
  };
  match(structuredClone(resting), runners, probe);
  return ranked(
    side,
    probe.fills.map(({ price }) => price),
  )
    .slice(0, depth)
    .map(
      (price) =>
        [price, probe.fills.reduce((sum, each) => sum + (each.price === price ? each.stake : 0), 0)] as const,
    );
}
