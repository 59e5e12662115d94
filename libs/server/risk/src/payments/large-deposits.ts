import { DAY_MS } from '@pavilion/contract';
import type { Db } from '@pavilion/database';
import { counted, moneyOf, who } from '../alerts/finding';
import { inOrder, raise } from '../alerts/store';
import type { Context } from '../context';
import { groupBy } from '../group-by';
import type { Approval } from '../scan/approvals';
import { readThresholds } from '../thresholds';
import { isIn, type Payment, recentPayments, recordsOf, totalOf, unreviewedOf } from './payments';

const KIND = 'large_deposits';
const DAYS_KEPT = 30;

/** A day's deposits are added up, so that splitting one gets nobody under the threshold. */
export async function checkLargeDeposits(
  context: Context,
  db: Db,
  approvals: readonly Approval[],
): Promise<void> {
  if (approvals.length === 0) return;
  const thresholdOf = await readThresholds(context, db);
  const payments = await recentPayments(context, db, inOrder(approvals.map(({ playerId }) => playerId)));
  const deposits = groupBy(
    payments.filter(({ kind }) => kind === 'deposit'),
    ({ playerId }) => playerId,
  );

  for (const { playerId, at } of approvals) {
    const own = deposits.get(playerId);
    if (!own) continue;
    const [{ brandId }] = own;
    const threshold = thresholdOf(brandId, 'largeDeposits');
    const isInDay = (deposit: Payment): boolean =>
      deposit.at <= at && at.getTime() - deposit.at.getTime() < DAY_MS;
    if (totalOf(own.filter(isInDay)) <= threshold) continue;
    const { unreviewed, open } = await unreviewedOf(db, KIND, own);
    const day = unreviewed.filter(isInDay);
    const [first] = day;
    if (!first || totalOf(day) <= threshold || (open && day.every((deposit) => isIn(open, deposit))))
      continue;

    const money = moneyOf(context.brands, brandId);
    const parts = day.length > 1 ? ` in ${counted(day.length, 'deposit')} within 24 hours` : '';
    const text = `${who(playerId)} deposited ${money(totalOf(day))}${parts}, which is above the threshold of ${money(threshold)}.`;
    const finding = { topic: `from ${first.id}`, text, playerIds: [playerId], records: recordsOf(day) };
    const kept = (open?.findings ?? []).filter(({ topic }) => topic !== finding.topic);
    await raise(context, db, KIND, open, { findings: [...kept, finding].slice(-DAYS_KEPT), heldIds: [] });
  }
}
