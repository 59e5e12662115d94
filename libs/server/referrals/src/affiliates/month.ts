import { affiliateEarnings, type AffiliateEarnings, type AffiliateMonth } from '@pavilion/contract/referral';
import { type Db, rowsOf } from '@pavilion/database';
import { type Amount, amountToNumber, subtract, sum, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import { monthStart } from '../calendar';
import type { Context } from '../context';
import type { AffiliateRow } from '../tables';

interface PlayerMonth {
  playerId: number;
  /** Null for a player with no settled wager in the month. */
  revenue: Amount | null;
  hasQualified: boolean;
}

/** On the exchange players win from each other, and all that the house earns is commission. */
const playersOf = (db: Db, affiliateId: number, from: Date, until: Date): Promise<PlayerMonth[]> =>
  rowsOf(
    db,
    sql<PlayerMonth>`
      select player_id as "playerId", coalesce(qualified_at >= ${from} and qualified_at < ${until}, false) as "hasQualified",
        (select sum(commission - case when product = 'exchange' then 0 else result end)::bigint from settled_wagers
          where player_id = referrals.player_id and settled_at >= ${from} and settled_at < ${until}) as revenue
      from referrals where affiliate_id = ${affiliateId} and refusal is distinct from 'same_person'`,
  );

/** The affiliate's open month, from the ledger's records. Null when there is none. */
export async function openMonthOf(
  { verification, bonusCostsOf }: Context,
  db: Db,
  affiliate: AffiliateRow,
): Promise<{ figures: AffiliateMonth; earnings: AffiliateEarnings } | null> {
  const { open_month: from, deal, ended_at: endedAt, carried } = affiliate;
  if (!from || !deal) return null;
  const carriedIn = deal.carriesOver ? carried : ZERO;
  const until = endedAt && endedAt < monthStart(from, 1) ? endedAt : monthStart(from, 1);

  const all = await playersOf(db, affiliate.id, from, until);
  const costs = await bonusCostsOf(
    db,
    all.map(({ playerId }) => playerId),
    { from, until },
  );
  const counting = all.filter(
    (player) => player.revenue !== null || player.hasQualified || costs.has(player.playerId),
  );
  const own = await verification.samePersonAmong(
    db,
    affiliate.player_id,
    counting.map(({ playerId }) => playerId),
  );
  const players = counting.filter(({ playerId }) => !own.has(playerId));

  const revenue = sum(players.map((player) => player.revenue ?? ZERO));
  const bonuses = sum(players.map(({ playerId }) => costs.get(playerId) ?? ZERO));
  const netRevenue = subtract(revenue, bonuses);
  const qualifiedPlayers = players.filter(({ hasQualified }) => hasQualified).length;
  const earnings = affiliateEarnings(deal, { netRevenue, carriedIn, qualifiedPlayers });
  const figures = {
    month: from.toISOString().slice(0, 7),
    deal,
    activePlayers: players.filter((player) => player.revenue !== null).length,
    qualifiedPlayers,
    revenue: amountToNumber(revenue),
    bonuses: amountToNumber(bonuses),
    netRevenue: amountToNumber(netRevenue),
    carriedIn: amountToNumber(carriedIn),
    carriedOut: amountToNumber(earnings.carriedOut),
    share: amountToNumber(earnings.share),
    fees: amountToNumber(earnings.fees),
    total: amountToNumber(earnings.total),
  };
  return { figures, earnings };
}
