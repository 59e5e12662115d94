import type { CashOutOffer } from '@pavilion/contract/betting';
import type { Db } from '@pavilion/database';
import { amountToNumber, sum } from '@pavilion/money';
import { holdOf, matchedOnly } from '@pavilion/odds';
import { planCashOut } from '../exchange/cash-out-plan';
import type { Owner } from '../exchange/live-orders';
import { readBook } from '../markets/depth';
import type { MarketRow } from '../markets/market-row';
import { fromStoredPosition } from '../positions/position';
import { eb, tablesOf } from '../tables';
import { runnersInUnits } from './position-queries';

/** What a cash out would give now, by the steps that would carry it out. It locks nothing, so give it a snapshot. */
export async function quoteCashOut(
  db: Db,
  row: MarketRow,
  { playerId, pool }: Owner,
  percent: number,
): Promise<CashOutOffer> {
  const stored = await tablesOf(db)
    .selectFrom('positions')
    .select('runners')
    .where(eb.and({ market_id: row.id, player_id: playerId, pool }))
    .executeTakeFirst();
  if (!stored) return { status: 'level' };
  const before = fromStoredPosition(stored.runners);
  const book = await readBook(db, row, pool, playerId);
  const planned = planCashOut({ row, book, position: matchedOnly(before), hold: holdOf(before) }, percent);
  if (typeof planned === 'string') return { status: planned };
  return {
    status: 'quoted',
    profit: amountToNumber(planned.profit),
    staked: amountToNumber(sum(planned.hedges.map(({ stake }) => stake))),
    runners: runnersInUnits(row.runners, planned.position),
  };
}
