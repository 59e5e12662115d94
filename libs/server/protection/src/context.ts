import type { Ledger } from '@pavilion/ledger';
import type {
  BrandDirectory,
  Notifier,
  Payments,
  Platform,
  PlayerDirectory,
  PlayerSessions,
  ProductStakes,
  Verification,
} from '@pavilion/ports';

export interface Neighbours {
  readonly payments: Payments;
  readonly verification: Verification;
  readonly sessions: PlayerSessions;
  readonly stakes: ProductStakes;
  readonly cancelUnmatched: (playerId: number) => Promise<unknown>;
}

export interface ProtectionPorts {
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly players: PlayerDirectory;
  readonly notifier: Notifier;
  readonly neighbours: () => Neighbours;
}

/** What the parts of this service share. */
export interface Context extends Platform, ProtectionPorts {}
