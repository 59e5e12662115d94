import { type PayoutFilter, UNPAID_STATES } from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { type StaffSession, visibleBrands } from '@pavilion/http';
import { sql } from 'kysely';
import { requestsWhere } from '../requests/lists';

export function payoutsWhere(
  db: Db,
  staff: StaffSession,
  { brandId, state }: PayoutFilter,
): ReturnType<typeof requestsWhere> {
  const all = requestsWhere(db, {
    kind: 'withdrawal',
    status: 'approved',
    brandIds: visibleBrands(staff, brandId),
  });
  if (!state) return all;
  if (state === 'earlier') return all.where('payout', 'is', null);
  // Literals, so that a prepared plan can use the index of unpaid ones.
  const states = state === 'unpaid' ? UNPAID_STATES : [state];
  return all.where(
    'payout',
    'in',
    states.map((each) => sql.lit(each)),
  );
}
