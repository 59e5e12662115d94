import type { BrandDefinition } from '@pavilion/contract';
import type { Transaction } from '@pavilion/database';

/** What a link or a form said, exactly as it arrived. */
export interface Invitation {
  readonly brand: BrandDefinition;
  readonly code: string;
  readonly source: string | null;
}

export interface ReferralDesk {
  /** Ties a new player to the code's owner. Throws AGENT_CODE_UNKNOWN, which undoes the registration. */
  admit(tx: Transaction, playerId: number, invitation: Invitation): Promise<void>;
  /** `visitor` is any text that tells visitors apart. False for an unknown code, or a visitor already counted today. */
  countVisit(visitor: string, invitation: Invitation): Promise<boolean>;
}
