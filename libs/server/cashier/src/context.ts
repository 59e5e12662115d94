import type { BrandDefinition } from '@pavilion/contract';
import type { IdempotentRequest, PlayerSession } from '@pavilion/http';
import type { Ledger } from '@pavilion/ledger';
import type { BrandDirectory, Guard, Notifier, Platform } from '@pavilion/ports';
import type { CheckoutProvider } from './checkout/provider';

export interface CashierContext {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly guard: Guard;
  readonly notifier: Notifier;
  /** Null when none is configured. */
  readonly checkout: CheckoutProvider | null;
  usernamesOf(playerIds: readonly number[]): Promise<ReadonlyMap<number, string>>;
}

export interface Caller {
  readonly brand: BrandDefinition;
  readonly player: PlayerSession;
  readonly idempotency: IdempotentRequest | null;
}
