import type { Ledger } from '@pavilion/ledger';
import type { BrandDirectory, Exclusions, Notifier, Platform, PlayerDirectory } from '@pavilion/ports';

/** What the parts of this service share. */
export interface Context extends Platform {
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly notifier: Notifier;
  readonly players: PlayerDirectory;
  readonly exclusions: () => Exclusions;
}
