import {
  DEPOSITS_IN_REVIEW,
  methodTitle,
  type PayoutDetails,
  type WithdrawalChecks,
} from '@pavilion/contract/cashier';
import { ALERT_TITLES } from '@pavilion/contract/risk';
import type { Db } from '@pavilion/database';
import { stakedSince, walletsOf } from '@pavilion/ledger';
import { amountToNumber, ZERO } from '@pavilion/money';
import type { CashierContext } from '../context';
import { requestsWhere } from '../requests/lists';
import type { RequestRow } from '../tables';
import { isSameName, payeeOf } from './payee';

async function depositsBefore(
  db: Db,
  { player_id, created_at }: RequestRow,
): Promise<WithdrawalChecks['deposits']> {
  const deposits = await requestsWhere(db, { playerId: player_id, kind: 'deposit', status: 'approved' })
    .select(['id', 'gateway', 'own_method', 'amount', 'decided_at'])
    .where('decided_at', '<=', created_at)
    .orderBy('decided_at', 'desc')
    .orderBy('id', 'desc')
    .limit(DEPOSITS_IN_REVIEW)
    .$narrowType<{ decided_at: Date }>()
    .execute();
  return Promise.all(
    deposits.map(async ({ id, gateway, own_method, amount, decided_at }) => ({
      id,
      method: methodTitle(gateway, own_method),
      amount: amountToNumber(amount),
      at: decided_at.toISOString(),
      staked: amountToNumber(await stakedSince(db, player_id, decided_at)),
    })),
  );
}

/** What staff weigh a withdrawal against. */
export async function checksOn(
  { platform, others }: CashierContext,
  row: RequestRow,
  details: PayoutDetails,
): Promise<WithdrawalChecks> {
  const { db } = platform.database;
  const { kyc, risk } = others();
  const { status, verifiedName } = await kyc.identityOf(db, row.player_id);
  const payeeName = payeeOf(row, details).name ?? null;
  const [wallet] = await walletsOf(db, [row.player_id]);
  const alerts = (await risk.alerts.openAmong(db, [row.player_id])).get(row.player_id) ?? [];
  return {
    kycStatus: status,
    verifiedName,
    payeeName,
    namesDiffer: verifiedName !== null && payeeName !== null && !isSameName(verifiedName, payeeName),
    deposits: await depositsBefore(db, row),
    atStake: amountToNumber(wallet?.exposure ?? ZERO),
    alerts: alerts.map(({ kind, ...alert }) => ({ ...alert, title: ALERT_TITLES[kind] })),
  };
}
