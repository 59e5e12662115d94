import type { AlertKind, AlertRecord } from '@pavilion/contract/risk';
import { type Db, rowsOf } from '@pavilion/database';
import { type Amount, sum } from '@pavilion/money';
import { sql } from 'kysely';
import { alertsAbout, isOpen } from '../alerts/store';
import { type Context, windowStart } from '../context';
import type { AlertRow } from '../tables';

const PAYMENTS_READ = 100;

export interface Payment {
  readonly kind: 'deposit' | 'withdrawal';
  readonly id: number;
  readonly playerId: number;
  readonly brandId: string;
  readonly amount: Amount;
  /** When a deposit was approved, or a withdrawal asked for. */
  readonly at: Date;
}

export const totalOf = (payments: readonly Payment[]): Amount => sum(payments.map(({ amount }) => amount));

export const recordsOf = (payments: readonly Payment[]): AlertRecord[] =>
  payments.map(({ kind, id, playerId }) => ({ kind, id, playerId }));

export const isIn = ({ findings }: AlertRow, payment: Payment): boolean =>
  findings.some(({ records }) => records.some(({ id }) => id === payment.id));

/** Oldest first: the approved deposits, and the withdrawals that stand, of the window. */
export const recentPayments = (context: Context, db: Db, playerIds: readonly number[]): Promise<Payment[]> =>
  rowsOf(
    db,
    sql`
      select * from (
        select own.kind, own.id, player_id as "playerId", brand_id as "brandId", amount,
          case own.kind when 'deposit' then decided_at else created_at end as at
        from unnest(${playerIds}::int[]) as player(id), unnest(array['deposit', 'withdrawal']) as asked(kind), lateral (
          select * from payment_requests where player_id = player.id and kind = asked.kind order by id desc limit ${PAYMENTS_READ}) as own
        where (status = 'approved' and failed_at is null) or (status = 'pending' and own.kind = 'withdrawal')) as standing
      where at >= ${windowStart(context)} order by at, id`,
  );

/** A payment that a reviewed alert showed is no evidence for another of its kind. */
export async function unreviewedOf(
  db: Db,
  kind: AlertKind,
  payments: readonly [Payment, ...Payment[]],
): Promise<{ unreviewed: Payment[]; open?: AlertRow }> {
  const alerts = await alertsAbout(db, kind, [payments[0].playerId]);
  const unreviewed = payments.filter(
    (payment) => !alerts.some((alert) => !isOpen(alert) && isIn(alert, payment)),
  );
  return { unreviewed, open: alerts.find(isOpen) };
}
