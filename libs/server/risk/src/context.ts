import { DAY_MS } from '@pavilion/contract';
import { RISK_WINDOW_DAYS } from '@pavilion/contract/risk';
import type { MatchProducts } from '@pavilion/hedges';
import type {
  BrandDirectory,
  IdentityMarks,
  PayoutAccount,
  Platform,
  PlayerDirectory,
  SealedDetails,
} from '@pavilion/ports';

export interface RiskPorts {
  readonly brands: BrandDirectory;
  readonly players: PlayerDirectory;
  readonly others: () => MatchProducts & {
    readonly kyc: { readonly identityMarks: SealedDetails<IdentityMarks> };
    readonly cashier: { readonly payoutAccounts: SealedDetails<PayoutAccount> };
  };
}

/** What the parts of this service share. */
export interface Context extends Platform, RiskPorts {}

/** The rules look no further back, which keeps their cost from growing with history. */
export const windowStart = ({ clock }: Context): Date => new Date(clock.now() - RISK_WINDOW_DAYS * DAY_MS);
