import type { Ledger } from '@pavilion/ledger';
import type {
  BrandDirectory,
  BrandTexts,
  Exclusions,
  ForgetGuests,
  NoteSignIn,
  Platform,
  ReferralDesk,
  Restrictions,
} from '@pavilion/ports';
import type { SessionFinder } from './session-finder';
import type { Sms } from './sms/sms';

/** What the parts of this service share. */
export interface Context extends Platform {
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly brandTexts: BrandTexts;
  readonly restrictions: Restrictions;
  readonly exclusions: Exclusions;
  readonly sms: Sms;
  /** Whether the provider failed this node's last message. */
  readonly smsHealth: { isFailing: boolean };
  readonly referrals: ReferralDesk;
  readonly noteSignIn: NoteSignIn;
  readonly forgetGuests: ForgetGuests;
  readonly findSession: SessionFinder;
}
