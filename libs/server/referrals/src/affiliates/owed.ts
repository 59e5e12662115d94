import type { AffiliateAccount } from '@pavilion/contract/referral';
import type { Db } from '@pavilion/database';
import { amountToNumber, sum } from '@pavilion/money';
import type { Context } from '../context';
import { tablesOf } from '../tables';
import { openMonthOf } from './month';

/** What a player has earned and not been paid, under any of their agreements. A month that still runs is left out. */
export async function owedTo(
  context: Context,
  db: Db,
  playerId: number,
): Promise<Pick<AffiliateAccount, 'finalMonths' | 'totalOwed'>> {
  // Statements first: one that is written between the two reads is then not counted twice.
  const waiting = await tablesOf(db)
    .selectFrom('affiliate_statements')
    .select('total')
    .where((row) => row.and({ player_id: playerId, status: 'pending' }))
    .execute();
  const ended = await tablesOf(db)
    .selectFrom('affiliates')
    .selectAll()
    .where((row) => row.and({ player_id: playerId, status: 'ended' }))
    .where('open_month', 'is not', null)
    .orderBy('id', 'desc')
    .execute();
  const months = (await Promise.all(ended.map((row) => openMonthOf(context, db, row)))).filter(
    (month) => month !== null,
  );
  const owed = [...waiting, ...months.map(({ earnings }) => earnings)];
  return {
    finalMonths: months.map(({ figures }) => figures),
    totalOwed: amountToNumber(sum(owed.map(({ total }) => total))),
  };
}
