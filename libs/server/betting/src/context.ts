import type { PlayerSession } from '@pavilion/http';
import type { Ledger } from '@pavilion/ledger';
import type { Amount } from '@pavilion/money';
import type { BrandDirectory, Guard, Notifier, Platform } from '@pavilion/ports';

export interface BettingContext {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly guard: Guard;
  readonly notifier: Notifier;

  readonly authenticate: (token: string, brandId: string) => Promise<PlayerSession | null>;
  /** The most that the house may stand to lose in one market and pool, unmatched orders included. */
  readonly houseLiabilityCap: Amount;
}
