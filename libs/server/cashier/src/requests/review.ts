import type { PaymentReview, RequestKind } from '@pavilion/contract/cashier';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { type Amount, amountToNumber, ZERO } from '@pavilion/money';
import type { CashierContext } from '../context';
import { unsealDetails } from '../saved-details';
import { findRequest } from './lifecycle';
import { countOf, creditedUnder, requestsWhere } from './lists';
import { staffViewOf } from './views';

/** A request with what staff weigh it against. */
export async function reviewRequest(
  context: CashierContext,
  staff: StaffSession,
  kind: RequestKind,
  id: number,
): Promise<PaymentReview> {
  const { platform, ledger } = context;
  const { db } = platform.database;
  const row = await findRequest(db, kind, id);
  requireBrand(staff, row.brand_id, row.player_id);
  const totals = await requestsWhere(db, { playerId: row.player_id, status: 'approved' })
    .select(({ cast, fn }) => ['kind', cast<Amount>(fn.sum('amount'), 'bigint').as('total')])
    .groupBy('kind')
    .execute();
  const totalOf = (of: RequestKind): number =>
    amountToNumber(totals.find((each) => each.kind === of)?.total ?? ZERO);
  const earlierClaims = requestsWhere(db, { reference: row.reference ?? '' })
    .where('money_mode', '=', row.money_mode)
    .where('id', '<', id);
  const credited =
    row.own_method && row.reference && row.status !== 'approved'
      ? await creditedUnder(db, row.player_id, row.reference)
      : undefined;
  return {
    ...(await staffViewOf(context, [row]))(row),
    details: unsealDetails(platform, row.player_id, row.sealed_details),
    player: {
      balance: (await ledger.walletState(row.player_id)).balance,
      deposited: totalOf('deposit'),
      withdrawn: totalOf('withdrawal'),
    },
    creditedAs: credited?.id,
    earlierClaims: await countOf(earlierClaims),
  };
}
