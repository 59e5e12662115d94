import type { CashOut } from '@pavilion/contract/betting';
import { type Db, insertAll, rowsOf } from '@pavilion/database';
import { type Amount, amountToNumber } from '@pavilion/money';
import type { Pool } from '@pavilion/push';
import { type RawBuilder, sql } from 'kysely';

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

export const readCashOuts = (db: Db, where: RawBuilder<unknown>): Promise<CashOutRow[]> =>
  rowsOf(
    db,
    sql<CashOutRow>`
      select id::float8 as id, market_id as "marketId", pool, player_id as "playerId", percent, due_at as "dueAt", suspensions, profit,
        min_profit as "minProfit", status, failure
      from cash_outs where ${where} order by due_at, cash_outs.id`,
  );

export const saveCashOuts = (cashOuts: readonly CashOutRow[]): RawBuilder<unknown> => sql`
  ${insertAll('cash_outs', cashOuts, {
    id: ['bigint', (c) => c.id],
    market_id: ['int', (c) => c.marketId],
    pool: ['text', (c) => c.pool],
    player_id: ['int', (c) => c.playerId],
    percent: ['int', (c) => c.percent],
    due_at: ['timestamptz', (c) => c.dueAt],
    suspensions: ['int', (c) => c.suspensions],
    profit: ['bigint', (c) => c.profit],
    min_profit: ['bigint', (c) => c.minProfit],
    status: ['text', (c) => c.status],
    failure: ['jsonb', (c) => c.failure],
  })} on conflict (id) do update set profit = excluded.profit, status = excluded.status, failure = excluded.failure`;
