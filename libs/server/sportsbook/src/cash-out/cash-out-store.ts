import type { CashOutFailure, SportsbookCashOut } from '@pavilion/contract/sportsbook';
import type { Db } from '@pavilion/database';
import { type Amount, amountToNumber } from '@pavilion/money';
import type { SelectQueryBuilder } from 'kysely';
import { type Tables, tablesOf } from '../tables';

export interface CashOut {
  readonly id: bigint;
  readonly betId: bigint;
  readonly status: SportsbookCashOut['status'];
  readonly failure: CashOutFailure | null;
  readonly percent: number;
  /** The least that the player accepted. */
  readonly accepted: Amount;
  readonly paid: Amount | null;
  /** What had happened to each undecided leg's market when it was asked for. */
  readonly noted: readonly { place: number; suspensions: number; withdrawn: number }[];
  readonly delayMs: number;
  readonly dueAt: Date;
}

export const selectCashOuts = (db: Db): SelectQueryBuilder<Tables, 'sportsbook_cash_outs', CashOut> =>
  tablesOf(db)
    .selectFrom('sportsbook_cash_outs')
    .select(['id', 'bet_id as betId', 'status', 'failure', 'percent', 'accepted', 'paid', 'noted'])
    .select(['delay_ms as delayMs', 'due_at as dueAt']);

export const toSportsbookCashOut = (cashOut: CashOut): SportsbookCashOut => ({
  cashOutId: Number(cashOut.id),
  betId: Number(cashOut.betId),
  status: cashOut.status,
  failure: cashOut.failure,
  amount: amountToNumber(cashOut.paid ?? cashOut.accepted),
  delayMs: cashOut.delayMs,
});
