import { affiliateEarnings, type AffiliateEarnings, type AffiliateMonth } from '@pavilion/contract/referral';
import type { Db } from '@pavilion/database';
import { wagerTotals } from '@pavilion/ledger';
import { add, type Amount, amountToNumber, subtract, sum, ZERO } from '@pavilion/money';
import { monthStart } from '../calendar';
import type { Context } from '../context';
import { type AffiliateRow, tablesOf } from '../tables';

interface PlayerMonth {
  playerId: number;
  /** Null for a player with no settled wager in the month. */
  revenue: Amount | null;
  hasQualified: boolean;
}

/** On the exchange players win from each other, and all that the house earns is commission. */
async function playersOf(db: Db, affiliateId: number, from: Date, until: Date): Promise<PlayerMonth[]> {
  const referrals = await tablesOf(db)
    .selectFrom('referrals')
    .select(['player_id', 'qualified_at'])
    .where('affiliate_id', '=', affiliateId)
    .where('refusal', 'is distinct from', 'same_person')
    .execute();
  const playerIds = referrals.map(({ player_id }) => player_id);
  const revenues = new Map<number, Amount>();
  for (const { playerId, product, commission, result } of await wagerTotals(db, playerIds, { from, until })) {
    const earned = product === 'exchange' ? commission : subtract(commission, result);
    revenues.set(playerId, add(revenues.get(playerId) ?? ZERO, earned));
  }
  return referrals.map(({ player_id: playerId, qualified_at: at }) => ({
    playerId,
    revenue: revenues.get(playerId) ?? null,
    hasQualified: at !== null && at >= from && at < until,
  }));
}

/** The affiliate's open month, from the ledger's records. Null when there is none. */
export async function openMonthOf(
  { others, bonusCostsOf }: Context,
  db: Db,
  affiliate: AffiliateRow,
): Promise<{ figures: AffiliateMonth; earnings: AffiliateEarnings } | null> {
  const { open_month: from, deal, ended_at: endedAt, carried } = affiliate;
  if (!from || !deal) return null;
  const carriedIn = deal.carriesOver ? carried : ZERO;
  const until = endedAt && endedAt < monthStart(from, 1) ? endedAt : monthStart(from, 1);

  const all = await playersOf(db, affiliate.id, from, until);
  const allIds = all.map(({ playerId }) => playerId);
  const costs = await bonusCostsOf(db, allIds, { from, until });
  const counting = all.filter(
    (player) => player.revenue !== null || player.hasQualified || costs.has(player.playerId),
  );
  const countingIds = counting.map(({ playerId }) => playerId);
  const own = await others().kyc.samePersonAmong(db, affiliate.player_id, countingIds);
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
