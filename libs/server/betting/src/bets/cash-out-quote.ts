import type { CashOutOffer } from '@pavilion/contract/betting';
import { type Db, rowsOf } from '@pavilion/database';
import { amountToNumber, sum } from '@pavilion/money';
import { holdOf, matchedOnly } from '@pavilion/odds';
import { sql } from 'kysely';
import { planCashOut } from '../exchange/cash-out-plan';
import type { Owner } from '../exchange/live-orders';
import { readBook } from '../markets/depth';
import type { MarketRow } from '../markets/market-row';
import { fromStoredPosition, type StoredPosition } from '../positions/stored-position';
import { runnersInUnits } from './position-queries';

/** What a cash out would give now, by the steps that would carry it out. It locks nothing, so give it a snapshot. */
export async function quoteCashOut(
  db: Db,
  row: MarketRow,
  { playerId, pool }: Owner,
  percent: number,
): Promise<CashOutOffer> {
  const [stored] = await rowsOf(
    db,
    sql<{
      runners: StoredPosition;
    }>`select runners from positions where market_id = ${row.id} and player_id = ${playerId} and pool = ${pool}`,
  );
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
