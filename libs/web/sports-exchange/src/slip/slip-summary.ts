import { isEditable } from '@pavilion/bet-slip';
import type { MarketPosition } from '@pavilion/contract/betting';
import { add, type Amount, amountFromWire, subtract, sum, ZERO } from '@pavilion/money';
import type { LiveMarket } from '@pavilion/realtime';
import type { Limits } from '../api/limits';
import { type Holding, holdingIn } from '../api/position';
import type { Quote, Selection } from '../prices/selection';
import { neededFor, readBet, type TypedBet, withBet } from './bet-terms';
import { type BlockedReason, blockedReason } from './blocked-reason';
import { quoteToAccept } from './quotes';
import type { ExchangeEntry } from './entries';

export interface SlipContext {
  locale: string;
  /** Null for a visitor, and while it is not known. */
  balance: Amount | null;
  positions: readonly MarketPosition[] | null;
  marketOf(selection: Selection): LiveMarket;
  limitsOf(selection: Selection): Limits;
}

export interface EntrySummary extends TypedBet {
  readonly entry: ExchangeEntry;
  readonly market: LiveMarket;
  readonly limits: Limits;
  readonly blocked: BlockedReason | null;
  /** The worse quote that waits to be accepted. The `terms` are then its terms. */
  readonly offered: Quote | null;
  readonly needed: Amount | null;
  /** What the selections picked before it leave of the balance. */
  readonly balance: Amount | null;
}

/** Checks each entry as if those picked before it had been placed, since they share one balance. */
export function summariseSlip(entries: readonly ExchangeEntry[], context: SlipContext): EntrySummary[] {
  const { positions } = context;
  const holdings = new Map<number, Holding>();
  const addedByMatch = new Map<number, Amount>();

  function summarise(entry: ExchangeEntry): EntrySummary {
    const { selection } = entry;
    const { gameId } = selection.match;
    const [market, own] = [context.marketOf(selection), context.limitsOf(selection)];
    const typed = readBet(entry, context.locale);
    const holding = holdings.get(market.marketId) ?? holdingIn(market, positions);
    const needed = holding && typed.terms && neededFor(holding, selection, typed.terms);
    const limits = needed !== null && needed <= 0n ? { ...own, max: own.hedgeMax } : own;
    const balance =
      context.balance === null ? null : subtract(context.balance, sum([...addedByMatch.values()]));
    const added = addedByMatch.get(gameId) ?? ZERO;
    const holds =
      positions?.filter((each) => each.gameId === gameId).map(({ hold }) => amountFromWire(hold)) ?? [];
    const change = quoteToAccept(entry, market);
    const isRemoved = market.runners.some(
      (each) => each.removed && each.selectionId === selection.runner?.selectionId,
    );
    const quote = change === 'none' ? change : change ? 'worse' : 'stands';
    const liabilityLeft =
      limits.maxLiability === null
        ? null
        : subtract(amountFromWire(limits.maxLiability), sum([added, ...holds]));
    const conditions = { market, limits, isRemoved, quote, needed, balance, liabilityLeft } as const;

    // A bet that is on its way may itself be what emptied the balance.
    const blocked = isEditable(entry) ? blockedReason(typed, conditions) : null;
    if (isEditable(entry) && !blocked && holding && typed.terms) {
      holdings.set(market.marketId, withBet(holding, selection, typed.terms, false));
      addedByMatch.set(gameId, add(added, needed ?? ZERO));
    }
    const offered = blocked === 'quote_changed' && change !== 'none' ? change : null;
    const shown = offered ? readBet({ ...entry, quote: offered }, context.locale) : typed;
    return { ...shown, entry, market, limits, blocked, offered, needed, balance };
  }

  return [...entries].reverse().map(summarise).reverse();
}
