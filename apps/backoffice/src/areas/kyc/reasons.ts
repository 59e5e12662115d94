import type { KycReason } from '@pavilion/contract/kyc';

export const REASONS: Record<KycReason, string> = {
  identity_unreadable: 'Identity document unreadable',
  identity_not_accepted: 'Identity document not accepted',
  details_differ: 'Details differ from the documents',
  address_unreadable: 'Proof of address unreadable',
  address_not_accepted: 'Proof of address not accepted',
  underage: 'Not shown to be 18 or over',
  other: 'Another reason, in the note',
  document_expired: 'The document expired',
  not_reviewed: 'Not reviewed in time',
  revoked: 'Approval ended by staff',
};
