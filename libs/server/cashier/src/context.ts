import type { BrandDefinition } from '@pavilion/contract';
import type { IdempotentRequest, PlayerSession } from '@pavilion/http';
import type { Ledger } from '@pavilion/ledger';
import type { BrandDirectory, Guard, Neighbours, Notifier, Platform, SecondPerson } from '@pavilion/ports';
import type { CheckoutProvider } from './checkout/provider';

export interface CashierPorts extends Pick<Neighbours, 'kyc' | 'risk'> {
  readonly approvals: SecondPerson;
}

export interface CashierContext {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly guard: Guard;
  readonly notifier: Notifier;
  /** Null when none is configured. */
  readonly checkout: CheckoutProvider | null;
  readonly others: () => CashierPorts;
  usernamesOf(playerIds: readonly number[]): Promise<ReadonlyMap<number, string>>;
}

export interface Caller {
  readonly brand: BrandDefinition;
  readonly player: PlayerSession;
  readonly idempotency: IdempotentRequest | null;
}
