import { GATEWAY_RULES, type GatewayOffer, isGateway, type RequestKind } from '@pavilion/contract/cashier';
import { amountFromWire } from '@pavilion/money';
import {
  creditFor,
  exactFromAmount,
  exactToAmount,
  exactToDecimal,
  payoutFor,
} from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';
import { rateOf } from '../gateways/offers';
import { readSum } from '../read-input';
import type { RequestRow } from '../tables';

export interface Priced {
  readonly amount: number | string;
  /** The rate that the player saw. */
  readonly rate?: number | string;
}

export type Quote = Pick<
  RequestRow,
  'kind' | 'gateway' | 'gateway_currency' | 'gateway_amount' | 'gateway_amount_exact' | 'rate' | 'amount'
>;

/** Both sides of a request at today's rate. A deposit is given in the gateway's currency, a withdrawal in the wallet's. */
export function quote(kind: RequestKind, offer: GatewayOffer, walletCurrency: string, given: Priced): Quote {
  const limits = offer[kind];
  if (!limits) throw new AppError('GATEWAY_UNAVAILABLE');
  const isDeposit = kind === 'deposit';
  // A player reports what a network carried. Every other sum is chosen here, in whole cents.
  const decimals = isDeposit && isGateway(offer.code) ? GATEWAY_RULES[offer.code].decimals : 2;
  const exact = readSum(given.amount, decimals);
  const typed = exactToAmount(exact);
  if (given.rate !== undefined && Number(given.rate) !== offer.rate)
    throw new AppError('RATE_CHANGED', { rate: offer.rate });

  const currency = isDeposit ? offer.currency : walletCurrency;
  if (typed < amountFromWire(limits.min))
    throw new AppError('AMOUNT_BELOW_MINIMUM', { min: limits.min, currency });
  if (exact > exactFromAmount(amountFromWire(limits.max)))
    throw new AppError('AMOUNT_ABOVE_MAXIMUM', { max: limits.max, currency });

  const rate = rateOf(offer);
  return {
    kind,
    gateway: offer.code,
    gateway_currency: offer.currency,
    rate,
    amount: isDeposit ? creditFor(exact, rate) : typed,
    gateway_amount: isDeposit ? typed : payoutFor(typed, rate),
    gateway_amount_exact: exact === exactFromAmount(typed) ? null : exactToDecimal(exact),
  };
}
