import type { Ledger } from '@pavilion/ledger';
import type { Amount } from '@pavilion/money';
import type { Guard, MarketReader, Notifier, Platform } from '@pavilion/ports';

export interface BookTerms {
  /** The overround: 0.06 is a book of 106%. */
  readonly margin: number;
  readonly maxPayout: Amount;
  /** Of all open bets on one selection, in one currency and money mode. */
  readonly maxLiability: Amount;
}

export interface Context {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly guard: Guard;
  readonly notifier: Notifier;
  readonly reader: () => MarketReader;
  readonly terms: BookTerms;
}
