import { DESK_ROLES } from '@pavilion/contract';
import { type Db, latestIn } from '@pavilion/database';
import { type Amount, amountToDecimal, subtract } from '@pavilion/money';
import type { TimelineSource } from '@pavilion/ports';
import { type RawBuilder, sql } from 'kysely';
import { statusOf, SUBJECT, type WagerRow } from './results';

interface PlacedRow {
  id: bigint;
  at: Date;
  title: string;
  detail: string | null;
  amount: Amount;
}

const OUTCOMES = { won: 'won', lost: 'lost', even: 'broke even', void: 'void', reversed: 'reversed' };

const ordersOf = (playerId: number): RawBuilder<PlacedRow> => sql`
  select id, placed_at as at, stake as amount,
    case kind when 'match_odds' then 'Exchange' else initcap(kind) end
      || case when is_cash_out then ' cash out' else ' bet placed' end as title,
    (select concat_ws(' · ', matches.name || ', ' || markets.name,
        case when line is null then initcap(side) || ' ' || (runners -> runner_index::int ->> 'name')
          else case side when 'back' then 'Yes ' else 'No ' end || line end
        || ' at ' || trim_scale(case orders.kind when 'match_odds' then price / 100.0 else price / 10.0 end))
      from markets join matches on matches.id = match_id where markets.id = market_id) as detail
  from orders where player_id = ${playerId}`;

const bookBetsOf = (playerId: number): RawBuilder<PlacedRow> => sql`
  select id, placed_at as at, stake as amount, 'Sportsbook bet placed' as title,
    (select string_agg((names ->> 'event') || ': ' || (names ->> 'selection'), ' · ' order by place)
      from sportsbook_legs where bet_id = sportsbook_bets.id) as detail
  from sportsbook_bets where player_id = ${playerId}`;

/** Bets as they are placed, and every product's results. A round is one event, since most end as they begin. */
export function wagersTimeline(db: Db): TimelineSource[] {
  const placed = [ordersOf, bookBetsOf].map((queryOf): TimelineSource => ({
    kind: 'bet',
    roles: DESK_ROLES,
    read: (playerId, span) => latestIn(db, queryOf(playerId), span),
  }));
  const settled = (['bet', 'round'] as const).map((kind): TimelineSource => ({
    kind,
    roles: DESK_ROLES,
    async read(playerId, span) {
      const wagers = sql<WagerRow & { at: Date }>`
          select *, settled_at as at, ${SUBJECT} as subject from settled_wagers
          where player_id = ${playerId} and (product in ('casino', 'provider')) = ${kind === 'round'}`;
      return (await latestIn(db, wagers, span)).map((row) => ({
        id: row.id,
        at: row.at,
        title: `${kind === 'round' ? 'Round' : 'Bet'} ${OUTCOMES[statusOf(row)]}`,
        detail: `${row.subject} · staked ${amountToDecimal(row.staked)}`,
        amount: subtract(row.result, row.commission),
      }));
    },
  }));
  return [...placed, ...settled];
}
