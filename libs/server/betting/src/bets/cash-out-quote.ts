import type { CashOutOffer } from '@pavilion/contract/betting';
import type { Db } from '@pavilion/database';
import { type Amount, amountToNumber, sum } from '@pavilion/money';
import { flatPosition, holdOf, matchedOnly, type Position } from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';
import { planOnExchange, planWithHouse } from '../exchange/cash-out-plan';
import type { Owner } from '../exchange/live-orders';
import { HOUSE } from '../exchange/order';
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
  { percent, usualCap }: { percent: number; usualCap: Amount },
): Promise<CashOutOffer> {
  if (row.kind === 'fancy') throw new AppError('WRONG_MARKET_KIND');
  async function positionOf(ownerId: number): Promise<Position> {
    const stored = await tablesOf(db)
      .selectFrom('positions')
      .select('runners')
      .where(eb.and({ market_id: row.id, player_id: ownerId, pool }))
      .executeTakeFirst();
    return stored ? fromStoredPosition(stored.runners) : flatPosition(row.runners.length);
  }
  const before = await positionOf(playerId);
  const scene = { row, position: matchedOnly(before), hold: holdOf(before) };
  const planned =
    row.kind === 'match_odds'
      ? planOnExchange(scene, await readBook(db, row, pool, playerId), percent)
      : planWithHouse(scene, { position: await positionOf(HOUSE), usualCap }, percent);
  if (typeof planned === 'string') return { status: planned };
  return {
    status: 'quoted',
    profit: amountToNumber(planned.profit),
    staked: amountToNumber(sum(planned.hedges.map(({ stake }) => stake))),
    runners: runnersInUnits(row.runners, planned.position),
  };
}
