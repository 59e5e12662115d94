// What was acknowledged, and the money that follows from it. It shares no code with the server.
import { createHmac } from 'node:crypto';

export const cents = (units: number): number => Math.round(units * 100);

/** Every fancy market's quote. Between the two lines both sides lose. */
export const FANCY = { back: { line: 47, rate: 90 }, lay: { line: 45, rate: 110 } };
export const BONUS_CENTS = 1000;
export const BONUS_PARTS = 4;
const COMMISSION_DIVISOR = 20;

/** What became of the first runner, or a fancy market's runs. */
export type Result = 'won' | 'lost' | 'void' | number;

/** Every exchange bet is on the first runner at the market's one price, so its result needs only its matched stake. */
export interface Market {
  readonly marketId: number;
  readonly kind: 'match_odds' | 'fancy';
  readonly isInPlay: boolean;
  readonly selectionIds: readonly number[];
  readonly oddsHundredths: number;
  /** The last one stands. */
  readonly results: Result[];
}

export interface Order {
  readonly market: Market;
  readonly type: 'back' | 'lay';
  stakeCents: number;
  /** The most that any reply has said. It is final once the order is cancelled. */
  matchedCents: number;
  ending: 'cancelled' | 'replaced' | null;
}

export interface Payment {
  readonly amountCents: number;
  status: 'pending' | 'approved' | 'declined' | 'cancelled';
}

export interface Slip {
  readonly stakeCents: number;
  readonly legCount: number;
}

export type Round = Record<'stakeCents' | 'payoutCents', number>;

export interface Flight {
  readonly number: number;
  readonly stakeCents: number;
  readonly presetHundredths: number;
  cashedOutCents: number | null;
}

/** Each map is keyed by the id that the server gave. */
export interface Journal {
  readonly orders: Map<number, Order>;
  readonly cashOuts: Map<number, Market>;
  readonly slips: Map<number, Slip>;
  readonly rounds: Map<number, Round>;
  readonly flights: Map<number, Flight>;
  readonly claims: Map<number, 'casino' | 'sports'>;
  readonly deposits: Map<number, Payment>;
  readonly withdrawals: Map<number, Payment>;
}

export const emptyJournal = (): Journal => ({
  orders: new Map(),
  cashOuts: new Map(),
  slips: new Map(),
  rounds: new Map(),
  flights: new Map(),
  claims: new Map(),
  deposits: new Map(),
  withdrawals: new Map(),
});

export type FinalOrder = Pick<Order, 'market' | 'type' | 'matchedCents'> & { unmatchedCents: number };

export const sum = <Item>(items: Iterable<Item>, of: (item: Item) => number): number =>
  [...items].reduce((total, item) => total + of(item), 0);

const roundAway = (value: number, divisor: number): number =>
  Math.sign(value) * Math.floor((Math.abs(value) + divisor / 2) / divisor);

/** Of one cent staked, in hundredths of a cent. */
function profitOf({ market, type }: FinalOrder, result: Result): number {
  if (result === 'void') return 0;
  const [happened, gain] =
    typeof result === 'number'
      ? [result >= FANCY[type].line, FANCY[type].rate]
      : [result === 'won', market.oddsHundredths - 100];
  return (happened ? gain : -100) * (type === 'back' ? 1 : -1);
}

function netOf({ kind }: Market, orders: readonly FinalOrder[], result: Result): number {
  const hundredths = sum(orders, (order) => order.matchedCents * profitOf(order, result));
  const gross = roundAway(hundredths, 100);
  return kind === 'fancy' ? gross : gross - roundAway(Math.max(0, gross), COMMISSION_DIVISOR);
}

function holdOf({ kind }: Market, orders: readonly FinalOrder[]): number {
  const results: Result[] = kind === 'fancy' ? [0, FANCY.lay.line, FANCY.back.line] : ['won', 'lost'];
  const totals = results.map((result) =>
    sum(orders, (order) => {
      const profit = profitOf(order, result);
      return order.matchedCents * profit + order.unmatchedCents * Math.min(0, profit);
    }),
  );
  return Math.ceil(Math.abs(Math.min(0, ...totals)) / 100);
}

/** `takenBack` is the most that resettlements can have left the player owing. */
export function marketMoney(orders: readonly FinalOrder[]): { net: number; held: number; takenBack: number } {
  const money = { net: 0, held: 0, takenBack: 0 };
  for (const market of new Set(orders.map((order) => order.market))) {
    const own = orders.filter((order) => order.market === market);
    const nets = market.results.map((result) => netOf(market, own, result));
    if (nets.length === 0) money.held += holdOf(market, own);
    money.net += nets.at(-1) ?? 0;
    money.takenBack += sum(nets.entries(), ([at, net]) => Math.max(0, net - (nets[at + 1] ?? net)));
  }
  return money;
}

/** The cash that follows from the replies alone. */
export const acknowledgedCash = ({ deposits, withdrawals, rounds }: Journal): number =>
  sum(deposits.values(), ({ status, amountCents }) => (status === 'approved' ? amountCents : 0)) -
  sum(withdrawals.values(), ({ status, amountCents }) =>
    status === 'approved' || status === 'pending' ? amountCents : 0,
  ) +
  sum(rounds.values(), ({ stakeCents, payoutCents }) => payoutCents - stakeCents);

export interface FinalLeg {
  readonly odds: number;
  readonly result: 'won' | 'lost' | 'void' | null;
  readonly winners: number;
}

/** Null while it is undecided. */
export function slipReturn(stakeCents: number, legs: readonly FinalLeg[]): number | null {
  if (legs.some(({ result }) => result === 'lost')) return 0;
  if (legs.some(({ result }) => result === null)) return null;
  let [over, under] = [BigInt(stakeCents), 1n];
  for (const { odds, winners } of legs.filter(({ result }) => result === 'won'))
    [over, under] = [over * BigInt(cents(odds)), under * 100n * BigInt(winners)];
  return Number(over / under);
}

/** What a flight that ran to its crash owes, from the hash and salt that it then shows. */
export function flightPayout(flight: Flight, { hash, salt }: { hash: string; salt: string }): number {
  const draw = BigInt(createHmac('sha256', hash).update(salt).digest().readUInt32BE());
  const crashHundredths = Math.max(100, Number((99n << 32n) / (draw + 1n)));
  const at = (hundredths: number): number => Math.floor((flight.stakeCents * hundredths) / 100);
  if (flight.cashedOutCents !== null) return Math.min(flight.cashedOutCents, at(crashHundredths));
  return flight.presetHundredths <= crashHundredths ? at(flight.presetHundredths) : 0;
}
