import type { PaymentReview, RequestKind } from '@pavilion/contract/cashier';
import { rowsOf } from '@pavilion/database';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { type Amount, amountToNumber, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import type { CashierContext } from '../context';
import { unsealDetails } from '../saved-details';
import { findRequest } from './lifecycle';
import { staffViewOf } from './views';

/** A request with what staff weigh it against. */
export async function reviewRequest(
  context: CashierContext,
  staff: StaffSession,
  kind: RequestKind,
  id: number,
): Promise<PaymentReview> {
  const { platform, ledger } = context;
  const row = await findRequest(platform.database.db, kind, id);
  requireBrand(staff, row.brand_id, row.player_id);
  const [history] = await rowsOf(
    platform.database.db,
    sql<{ deposited: Amount | null; withdrawn: Amount | null; claims: number }>`
      select (sum(amount) filter (where kind = 'deposit'))::bigint as deposited,
        (sum(amount) filter (where kind = 'withdrawal'))::bigint as withdrawn,
        (select count(*)::int from payment_requests
         where reference = ${row.reference} and money_mode = ${row.money_mode} and id < ${id}) as claims
      from payment_requests where player_id = ${row.player_id} and status = 'approved'`,
  );
  return {
    ...(await staffViewOf(context, [row]))(row),
    details: unsealDetails(platform, row.player_id, row.sealed_details),
    player: {
      balance: (await ledger.walletState(row.player_id)).balance,
      deposited: amountToNumber(history?.deposited ?? ZERO),
      withdrawn: amountToNumber(history?.withdrawn ?? ZERO),
    },
    earlierClaims: history?.claims ?? 0,
  };
}
