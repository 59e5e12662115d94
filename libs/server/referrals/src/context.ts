import type { MatchProducts } from '@pavilion/hedges';
import type { Ledger } from '@pavilion/ledger';
import type {
  BonusCosts,
  BrandDirectory,
  Notifier,
  Payments,
  Platform,
  Restrictions,
  Verification,
} from '@pavilion/ports';

export interface ReferralPorts {
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly notifier: Notifier;
  readonly verification: Pick<Verification, 'verifiedAmong' | 'samePersonAmong'>;
  readonly payments: Pick<Payments, 'depositsSince'>;
  readonly restrictions: Pick<Restrictions, 'among'>;
  readonly bonusCostsOf: BonusCosts;
  readonly products: () => MatchProducts;
  /** Not for use inside a transaction. */
  readonly usernamesOf: (playerIds: readonly number[]) => Promise<Map<number, string>>;
}

/** What the parts of this service share. */
export interface Context extends Platform, ReferralPorts {}
