import type { CashOut } from '@pavilion/contract/betting';
import { type Columns, type Db, fieldsOf, insertAll } from '@pavilion/database';
import { type Amount, amountToNumber } from '@pavilion/money';
import type { Pool } from '@pavilion/push';
import { type RawBuilder, sql } from 'kysely';
import { type Condition, eb, tablesOf } from '../tables';

export interface CashOutRow {
  readonly id: number;
  readonly marketId: number;
  readonly pool: Pool;
  readonly playerId: number;
  readonly percent: number;
  readonly dueAt: Date;
  /** The market's count of suspensions when it was asked for. */
  readonly suspensions: number;
  /** The least that the player accepted. */
  readonly minProfit: Amount;
  profit: Amount;
  status: CashOut['status'];
  failure: CashOut['failure'];
}

export const toCashOut = ({ id, marketId, status, profit, failure }: CashOutRow): CashOut => ({
  cashOutId: id,
  marketId,
  status,
  profit: amountToNumber(profit),
  failure,
});

export const IS_WAITING = eb('status', '=', sql.lit('pending'));

export async function readCashOuts(db: Db, where: Condition): Promise<CashOutRow[]> {
  const rows = await tablesOf(db)
    .selectFrom('cash_outs')
    .select(['id', 'market_id as marketId', 'pool', 'player_id as playerId', 'percent', 'due_at as dueAt'])
    .select(['suspensions', 'profit', 'min_profit as minProfit', 'status', 'failure'])
    .where(where)
    .orderBy('due_at')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, id: Number(row.id) }));
}

const COLUMNS: Columns<CashOutRow> = fieldsOf({
  bigint: ['id', 'profit', 'minProfit'],
  int: ['marketId', 'playerId', 'percent', 'suspensions'],
  text: ['pool', 'status'],
  timestamptz: ['dueAt'],
  jsonb: ['failure'],
});

export const saveCashOuts = (cashOuts: readonly CashOutRow[]): RawBuilder<unknown> => sql`
  ${insertAll('cash_outs', cashOuts, COLUMNS)}
  on conflict (id) do update set profit = excluded.profit, status = excluded.status, failure = excluded.failure`;
