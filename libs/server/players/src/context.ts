import type { Ledger } from '@pavilion/ledger';
import type {
  BrandDirectory,
  Erasure,
  Notifier,
  Platform,
  PlayerAccounts,
  PlayerDirectory,
  PlayerFor,
  TimelineSource,
} from '@pavilion/ports';

export interface PlayersPorts {
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly players: PlayerDirectory;
  readonly playerFor: PlayerFor;
  readonly notifier: Notifier;
  readonly others: () => {
    /** Every service's, in the order in which they must run. */
    readonly erasures: readonly Erasure[];
    readonly timeline: readonly TimelineSource[];
    readonly identity: { readonly accounts: PlayerAccounts };
    readonly betting: { cancelUnmatched(playerId: number): Promise<unknown> };
    readonly protection: {
      closeAccount(playerId: number, staff: { username: string; reason: string }): Promise<unknown>;
    };
  };
}

/** What the parts of this service share. */
export interface Context extends Platform, PlayersPorts {}
