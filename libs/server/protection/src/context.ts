import type { Ledger } from '@pavilion/ledger';
import type {
  BrandDirectory,
  IdentityRecords,
  Neighbours,
  Notifier,
  Platform,
  PlayerDirectory,
  PlayerFor,
  ProductStakes,
} from '@pavilion/ports';

export interface ProtectionPorts {
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly players: PlayerDirectory;
  readonly playerFor: PlayerFor;
  readonly notifier: Notifier;
  readonly stakes: () => ProductStakes;
  readonly others: () => Neighbours & {
    readonly kyc: { readonly records: IdentityRecords };
    readonly betting: { cancelUnmatched(playerId: number): Promise<unknown> };
  };
}

/** What the parts of this service share. */
export interface Context extends Platform, ProtectionPorts {}
