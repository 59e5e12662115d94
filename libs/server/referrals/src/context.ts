import type { Db } from '@pavilion/database';
import type { MatchProducts } from '@pavilion/hedges';
import type { Ledger } from '@pavilion/ledger';
import type {
  BonusCosts,
  BrandDirectory,
  Neighbours,
  Notifier,
  Platform,
  Restriction,
} from '@pavilion/ports';

export interface ReferralPorts {
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly notifier: Notifier;
  readonly bonusCostsOf: BonusCosts;
  readonly others: () => MatchProducts & Neighbours;
  /** Not for use inside a transaction. */
  readonly usernamesOf: (playerIds: readonly number[]) => Promise<Map<number, string>>;
}

/** What the parts of this service share. */
export interface Context extends Platform, ReferralPorts {}

export const restrictionOf = async (
  { others }: Context,
  db: Db,
  playerId: number,
): Promise<Restriction | undefined> =>
  (await others().protection.restrictions.among(db, [playerId])).get(playerId);
