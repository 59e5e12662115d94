import type { BonusClaim } from '@pavilion/contract/bonus';

type Specified = 'id' | 'name' | 'code' | 'amount' | 'parts' | 'expires' | 'rolloverAmount' | 'activated';

/** Another provider sends only the specified fields, and may have types and statuses of its own. */
export type Claim = Pick<BonusClaim, Specified> &
  Partial<Omit<BonusClaim, Specified | 'type' | 'status'>> & { type: string; status: string };

export interface ClaimsPage {
  items: Claim[];
  nextCursor: string | null;
}

/** It may also send a bare list. */
export const completePage = (reply: Partial<ClaimsPage> | Claim[] | null): ClaimsPage =>
  Array.isArray(reply)
    ? { items: reply, nextCursor: null }
    : { items: reply?.items ?? [], nextCursor: reply?.nextCursor ?? null };
