import {
  isUnpaid,
  type PaymentReview,
  type PayoutDetails,
  type RequestKind,
} from '@pavilion/contract/cashier';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { type Amount, amountToNumber, ZERO } from '@pavilion/money';
import type { CashierContext } from '../context';
import { checksOn } from '../payouts/checks';
import { holdsNowOn } from '../payouts/holds';
import { unsealDetails } from '../saved-details';
import type { RequestRow } from '../tables';
import { creditsUnder } from './credits';
import { findRequest } from './lifecycle';
import { countOf, creditedUnder, requestsWhere } from './lists';
import { staffViewOf } from './views';

async function aboutWithdrawal(
  context: CashierContext,
  row: RequestRow,
  details: PayoutDetails,
): Promise<Pick<PaymentReview, 'hold' | 'checks' | 'approval'>> {
  const isOpen = row.status === 'pending' || (row.payout !== null && isUnpaid(row.payout));
  return {
    hold: (await holdsNowOn(context, isOpen ? [row] : [])).get(row.id)?.cause,
    checks: await checksOn(context, row, details),
    approval: await context.others().approvals.latestOn(row.id),
  };
}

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
    .where('failed_at', 'is', null)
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
  const details = unsealDetails(platform, row.player_id, row.sealed_details);
  return {
    ...(await staffViewOf(context, [row]))(row),
    ...(kind === 'withdrawal' && (await aboutWithdrawal(context, row, details))),
    details,
    player: {
      balance: (await ledger.walletState(row.player_id)).balance,
      deposited: totalOf('deposit'),
      withdrawn: totalOf('withdrawal'),
    },
    creditedAs: credited?.id,
    credits: (await creditsUnder(db, [row])).get(row.id)?.map((credit) => ({
      id: credit.id,
      amount: amountToNumber(credit.gateway_amount),
      at: credit.decided_at.toISOString(),
    })),
    earlierClaims: await countOf(earlierClaims),
  };
}
