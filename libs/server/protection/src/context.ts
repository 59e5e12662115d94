import type { Db } from '@pavilion/database';
import type { Ledger } from '@pavilion/ledger';
import type { Amount } from '@pavilion/money';
import type {
  BrandDirectory,
  Notifier,
  Payments,
  Platform,
  PlayerSessions,
  Verification,
} from '@pavilion/ports';

/** Stakes that have left the wallets and are not settled yet. */
export type OpenStakes = (db: Db, playerIds: readonly number[]) => Promise<Map<number, Amount>>;

export interface Neighbours {
  readonly payments: Payments;
  readonly verification: Verification;
  readonly sessions: PlayerSessions;
  readonly openStakes: readonly OpenStakes[];
  readonly cancelUnmatched: (playerId: number) => Promise<unknown>;
}

/** What the parts of this service share. */
export interface Context extends Platform {
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly notifier: Notifier;
  readonly neighbours: () => Neighbours;
}
