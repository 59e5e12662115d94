import type { Ledger } from '@pavilion/ledger';
import type { BrandDirectory, Notifier, Platform, SecondedPayouts } from '@pavilion/ports';

export interface ApprovalPorts {
  readonly cashier: { readonly seconded: SecondedPayouts };
}

export interface ApprovalContext {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly notifier: Notifier;
  readonly usernamesOf: (playerIds: readonly number[]) => Promise<ReadonlyMap<number, string>>;
  readonly others: () => ApprovalPorts;
}
