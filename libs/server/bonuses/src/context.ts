import type { Db } from '@pavilion/database';
import type { MatchProducts } from '@pavilion/hedges';
import type { Ledger } from '@pavilion/ledger';
import type {
  BrandDirectory,
  Neighbours,
  Notifier,
  Platform,
  PlayerDirectory,
  PlayerFor,
  SecondPerson,
} from '@pavilion/ports';

export interface BonusContext {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly notifier: Notifier;
  readonly players: PlayerDirectory;
  readonly playerFor: PlayerFor;
  readonly others: () => MatchProducts & Neighbours & { readonly approvals: SecondPerson };
}

export async function isOnBreak({ others }: BonusContext, db: Db, playerId: number): Promise<boolean> {
  return (await others().protection.restrictions.among(db, [playerId])).size > 0;
}
