import { mapPage, pageOf, within } from '@pavilion/database';
import type { BetResults, BetSource, OwnBets, SportOfMatch } from '@pavilion/ports';
import { type RawBuilder, sql } from 'kysely';
import { toSportsbookBet } from './bet';
import { selectBets } from './bet-store';

/** Null for a leg on a simulated event. */
const GAME_ID = sql<number>`substring(market_key from '^match-([0-9]+):')::int`;

const dateOf = (time: string | undefined): Date | undefined =>
  time === undefined ? undefined : new Date(time);

export function sportsbookHistory(sportOf: SportOfMatch): BetSource {
  function isAskedFor({ playerId, gameId, sportId, state }: OwnBets): RawBuilder<boolean> {
    const ofLeg = [gameId && sql`${GAME_ID} = ${gameId}`, sportId && sql`${sportOf(GAME_ID)} = ${sportId}`];
    const conditions = [
      sql`player_id = ${playerId}`,
      state && (state === 'open' ? sql`settled_at is null` : sql`settled_at is not null`),
      ...ofLeg.map(
        (isIt) =>
          isIt && sql`exists (select from sportsbook_legs where bet_id = sportsbook_bets.id and ${isIt})`,
      ),
    ];
    return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
  }

  const results = (own: OwnBets): BetResults => sql`
    select settled_at as at, id as place, 1 as markets, stake as staked, returns - stake as result, 0 as commission
    from sportsbook_bets
    where ${isAskedFor({ ...own, state: 'settled' })} and status <> 'lapsed'
      and ${within('settled_at', { from: dateOf(own.from), until: dateOf(own.to) })}`;

  return {
    kinds: ['sportsbook'],
    async page(db, own, page) {
      const bets = selectBets(db)
        .where(isAskedFor(own))
        .where(within('placed_at', { until: dateOf(own.to) }));
      const from = dateOf(own.from);
      const found = await pageOf(db, bets, 'id', page, ({ placedAt }) => !from || placedAt >= from);
      return mapPage(found, (row) => ({
        product: 'sportsbook',
        bet: toSportsbookBet({ ...row, id: Number(row.id) }),
      }));
    },
    results,
    roughResults: results,
  };
}
