import {
  add,
  type Amount,
  amount,
  amountFromWire,
  maxAmount,
  minAmount,
  roundToCent,
  wholeUnits,
  ZERO,
} from '@pavilion/money';
import type { AffiliateDeal } from './terms-shapes';

export interface AffiliateEarnings {
  readonly share: Amount;
  readonly fees: Amount;
  readonly total: Amount;
  readonly carriedOut: Amount;
}

/** One month of a deal. A loss is set against the share of later months, and never against fees. */
export function affiliateEarnings(
  deal: AffiliateDeal,
  month: { netRevenue: Amount; carriedIn: Amount; qualifiedPlayers: number },
): AffiliateEarnings {
  const base = add(month.netRevenue, month.carriedIn);
  const share = roundToCent(maxAmount(base, ZERO) * amountFromWire(deal.sharePercent), wholeUnits(100));
  const fees = amount(amountFromWire(deal.fee) * BigInt(month.qualifiedPlayers));
  return {
    share,
    fees,
    total: add(share, fees),
    carriedOut: deal.carriesOver ? minAmount(base, ZERO) : ZERO,
  };
}
