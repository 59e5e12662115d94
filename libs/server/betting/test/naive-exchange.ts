// A second exchange for the property test to compare with. It shares no code with the real one, and keeps
// nothing but lists. Stakes are in cents, prices in hundredths, and profits in their product.
// A bet against the house is a fill at the price 100 + rate.

import { available, halfAway, match, type NaiveOrder, type Side } from './naive-book';

export type NaiveMarket =
  { kind: 'match_odds' | 'bookmaker'; runners: number } | { kind: 'fancy'; runners: 0 };
type Wanted = Omit<NaiveOrder, 'id' | 'fills'>;

/** Beyond every line that the test uses. */
const MOST_RUNS = 60;

export class NaiveExchange {
  orders: NaiveOrder[] = [];
  crosses = 0;
  /** What each player was paid in each closed market. */
  readonly closed = new Map<number, number[]>();
  /** By `market runner side`. A fancy market's runner is 0. */
  readonly quotes = new Map<string, { rate: number; line?: number }>();

  constructor(
    readonly cash: number[],
    readonly markets: NaiveMarket[],
    readonly commissionPercents: number[],
  ) {}

  private wins({ market, runner }: NaiveOrder, outcome: number) {
    return this.markets[market]!.kind === 'fancy' ? outcome >= runner : outcome === runner;
  }

  private profit(order: NaiveOrder, price: number, stake: number, outcome: number) {
    const backer = this.wins(order, outcome) ? stake * (price - 100) : -stake * 100;
    return order.side === 'back' ? backer : -backer;
  }

  /** A player's profit for each winner or number of runs, with or without the harm of what is unmatched. */
  private outcomes(player: number, market: number, orders: NaiveOrder[], withUnmatched: boolean) {
    const own = orders.filter((o) => o.player === player && o.market === market);
    return Array.from({ length: this.markets[market]!.runners || MOST_RUNS }, (_, outcome) => {
      let total = 0;
      for (const order of own) {
        for (const { price, stake } of order.fills) total += this.profit(order, price, stake, outcome);
        if (withUnmatched) total += Math.min(0, this.profit(order, order.price, order.left, outcome));
      }
      return total;
    });
  }

  exposure(player: number, orders = this.orders) {
    const holdIn = (market: number) =>
      Math.ceil(Math.abs(Math.min(0, ...this.outcomes(player, market, orders, true))) / 100);
    return this.markets.reduce((sum, _, market) => sum + (this.closed.has(market) ? 0 : holdIn(market)), 0);
  }

  private fundsRefusal(player: number, orders: NaiveOrder[]) {
    if (this.exposure(player) > this.cash[player]!) return 'BALANCE_IN_DEBT';
    return this.exposure(player, orders) > this.cash[player]! ? 'INSUFFICIENT_FUNDS' : undefined;
  }

  private inMarket(market: number, orders = this.orders) {
    return orders.filter((o) => o.market === market);
  }

  /** The new order, or the code of its refusal. */
  place(given: Wanted, replacing?: NaiveOrder): NaiveOrder | string {
    if (this.closed.has(given.market)) return 'MARKET_CLOSED';
    const order: NaiveOrder = { ...given, id: 0, fills: [] };
    const refusal = this.fundsRefusal(order.player, [
      ...this.orders.map((o) => (o === replacing ? { ...o, left: 0 } : o)),
      order,
    ]);
    if (refusal) return refusal;
    if (replacing) replacing.left = 0;
    this.crosses += match(this.inMarket(order.market), this.markets[order.market]!.runners, order);
    this.orders.push(order);
    return order;
  }

  betWithHouse(given: Omit<Wanted, 'price'>, seen: { rate: number; line?: number }): NaiveOrder | string {
    if (this.closed.has(given.market)) return 'MARKET_CLOSED';
    const quote = this.quotes.get(`${given.market} ${given.runner} ${given.side}`);
    if (!quote) return 'NO_QUOTE';
    const gains = [quote.rate - seen.rate, (seen.line ?? 0) - (quote.line ?? 0)];
    if (gains.some((gain) => (given.side === 'back' ? gain < 0 : gain > 0)))
      return quote.line ? 'LINE_CHANGED' : 'RATE_CHANGED';
    const order: NaiveOrder = {
      ...given,
      id: 0,
      runner: quote.line ?? given.runner,
      price: 100 + quote.rate,
      fills: [],
    };
    const refusal = this.fundsRefusal(order.player, [...this.orders, order]);
    if (refusal) return refusal;
    this.orders.push(Object.assign(order, { left: 0, fills: [{ price: order.price, stake: order.left }] }));
    return order;
  }

  change(order: NaiveOrder, price: number, left: number): NaiveOrder | string {
    if (this.closed.has(order.market)) return 'MARKET_CLOSED';
    if (order.left === 0) return 'NOTHING_TO_CANCEL';
    if (price !== order.price || left > order.left) return this.place({ ...order, price, left }, order);
    return left === order.left ? 'NOTHING_TO_CHANGE' : Object.assign(order, { left });
  }

  cancel(order: NaiveOrder) {
    if (this.closed.has(order.market)) return 'MARKET_CLOSED';
    if (order.left === 0) return 'NOTHING_TO_CANCEL';
    order.left = 0;
    return undefined;
  }

  /** The orders that bring each runner's W − L toward `base`, as if each were matched at the prices on offer. */
  private hedges(player: number, market: number, gaps: number[], base: number, percent: number) {
    const others = this.inMarket(market).filter((o) => o.player !== player);
    const hedges: NaiveOrder[] = [];
    for (const [runner, gap] of gaps.entries()) {
      const side: Side = gap > base ? 'lay' : 'back';
      const hedge: NaiveOrder = { id: 0, player, market, runner, side, price: 0, left: 0, fills: [] };
      let payout = Math.abs(gap - base) * percent;
      let isCovered = false;
      for (const [price, size] of available(others, gaps.length, runner, side, 10)) {
        const wanted = halfAway(payout, price * 100);
        if (wanted > 0) hedge.fills.push({ price, stake: Math.min(wanted, size) });
        if ((isCovered = wanted <= size)) break;
        payout -= size * price * 100;
      }
      if (!isCovered && halfAway(payout, 10_000) > 0) return undefined;
      if (hedge.fills.length > 0) hedges.push(hedge);
    }
    return hedges;
  }

  /** The same against the house, which takes any amount at the rate that it quotes. */
  private houseHedges(player: number, market: number, gaps: number[], base: number, percent: number) {
    const hedges: NaiveOrder[] = [];
    for (const [runner, gap] of gaps.entries()) {
      const side: Side = gap > base ? 'lay' : 'back';
      const quote = this.quotes.get(`${market} ${runner} ${side}`);
      const price = 100 + (quote?.rate ?? 0);
      const stake = halfAway(Math.abs(gap - base) * percent, price * 100);
      if (stake > 0 && !quote) return undefined;
      if (stake > 0)
        hedges.push({ id: 0, player, market, runner, side, price, left: 0, fills: [{ price, stake }] });
    }
    return hedges;
  }

  /** The worst outcome afterwards, or the code of the refusal. */
  cashOut(player: number, market: number, percent: number): number | string {
    const { kind, runners } = this.markets[market]!;
    if (kind === 'fancy') return 'WRONG_MARKET_KIND';
    if (this.closed.has(market)) return 'MARKET_CLOSED';
    const isHouse = kind === 'bookmaker';
    const worstOf = (orders: NaiveOrder[]) =>
      halfAway(Math.min(...this.outcomes(player, market, orders, false)), 100);
    const gaps = Array.from({ length: runners }, (_, runner) =>
      this.inMarket(market)
        .filter((o) => o.player === player && o.runner === runner)
        .flatMap(({ side, fills }) =>
          fills.map(({ price, stake }) => (side === 'back' ? 1 : -1) * price * stake),
        )
        .reduce((a, b) => a + b, 0),
    );
    const bestOf = (bases: number[]) =>
      bases
        .map((base) => this[isHouse ? 'houseHedges' : 'hedges'](player, market, gaps, base, percent))
        .filter((hedges) => hedges !== undefined)
        .sort((a, b) => worstOf([...this.orders, ...b]) - worstOf([...this.orders, ...a]))[0];
    const best = bestOf(gaps.includes(0) ? [0] : gaps) ?? (isHouse ? bestOf(gaps) : undefined);
    if (!best) return 'CASH_OUT_UNAVAILABLE';
    if (best.length === 0) return 'NOTHING_TO_CASH_OUT';

    const after = structuredClone(this.orders);
    for (const order of this.inMarket(market, after)) if (order.player === player) order.left = 0;
    if (isHouse) after.push(...best);
    for (const { fills, ...hedge } of isHouse ? [] : best) {
      const order = {
        ...hedge,
        price: fills.at(-1)!.price,
        left: fills.reduce((sum, { stake }) => sum + stake, 0),
        fills: [],
      };
      match(this.inMarket(market, after), runners, order);
      if (order.left > 0) return 'CASH_OUT_UNAVAILABLE';
      after.push(order);
    }
    if (this.exposure(player, after) > this.exposure(player)) return 'CASH_OUT_UNAVAILABLE';
    this.orders = after;
    return worstOf(after);
  }

  /**
   * `outcomes` are the winners, or the runs. Each takes an equal share of a stake at full odds, and the rest of it loses.
   * None is void. A market that was settled before takes that back first.
   */
  settle(market: number, outcomes: number[]) {
    const shares = outcomes.length;
    const paid = this.cash.map((_, player) => {
      let total = 0;
      for (const order of this.inMarket(market).filter((o) => o.player === player)) {
        order.left = 0;
        for (const { price, stake } of order.fills) {
          const backer =
            (outcomes.some((outcome) => this.wins(order, outcome)) ? stake * price : 0) -
            stake * 100 * shares;
          total += order.side === 'back' ? backer : -backer;
        }
      }
      const result = shares === 0 ? 0 : halfAway(total, 100 * shares);
      const isCharged = result > 0 && this.markets[market]!.kind === 'match_odds';
      return result - (isCharged ? halfAway(result * this.commissionPercents[player]!, 100) : 0);
    });
    for (const [player, net] of paid.entries())
      this.cash[player]! += net - (this.closed.get(market)?.[player] ?? 0);
    this.closed.set(market, paid);
  }

  available(market: number, runner: number, side: Side, depth: number) {
    return available(this.inMarket(market), this.markets[market]!.runners, runner, side, depth);
  }
}
