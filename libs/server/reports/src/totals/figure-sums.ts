import { MOVEMENT_GROUPS } from '@pavilion/contract/reports';
import { type RawBuilder, sql } from 'kysely';
import type { Stretch } from './stretch';

/** What a day's figures are split by. A game's item is `casino:dice`, or `exchange:cricket` for a sport. */
export type Topic = 'all' | 'product' | 'game' | 'method' | 'player';

const cashFrom = (group: keyof typeof MOVEMENT_GROUPS): RawBuilder<unknown> =>
  sql`case when part = 'cash' and kind = any(${Object.keys(MOVEMENT_GROUPS[group].kinds)}::text[]) then change else 0 end`;

const IS_DEPOSIT = sql`(part = 'gateway' and kind = 'deposit')`;
/** A failed payout comes back from its method's account, and so counts against the rest. */
const IS_WITHDRAWAL = sql`(part = 'gateway' and kind <> 'deposit')`;

/** A player's entries are made under their wallet's lock, so the ids give their order. */
const HAS_EARLIER_DEPOSIT = sql`exists (
  select from payment_requests as earlier where earlier.player_id = move.player_id and earlier.kind = 'deposit'
    and (select id from ledger_entries where key = 'deposit:' || earlier.id) < move.entry_id offset 0)`;

const OF_WAGERS = { turnover: sql`turnover`, revenue: sql`revenue`, commission: sql`commission` };
const OF_MOVES = {
  bonusCost: cashFrom('bonusCost'),
  referralCost: cashFrom('referralCost'),
  adjustments: cashFrom('adjustments'),
  deposits: sql`case when ${IS_DEPOSIT} then -change else 0 end`,
  depositCount: sql`${IS_DEPOSIT}::int`,
  withdrawals: sql`case when ${IS_WITHDRAWAL} then change else 0 end`,
  withdrawalCount: sql`case when ${IS_WITHDRAWAL} then sign(change)::int else 0 end`,
  firstDeposits: sql`case when not ${IS_DEPOSIT} then 0 when ${HAS_EARLIER_DEPOSIT} then 0 else 1 end`,
};

/** The figures that are stored, in the order of the columns of `daily_figures`. */
export const STORED = Object.keys({ ...OF_WAGERS, ...OF_MOVES }) as Stored[];
export type Stored = keyof typeof OF_WAGERS | keyof typeof OF_MOVES;

export const columnOf = (figure: Stored): RawBuilder<unknown> =>
  sql.id(figure.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));

const valuesFrom = (known: Partial<Record<Stored, RawBuilder<unknown>>>): RawBuilder<unknown> =>
  sql.join(STORED.map((figure) => sql`${known[figure] ?? sql`0`} as ${columnOf(figure)}`));

const COST_KINDS = (['bonusCost', 'referralCost', 'adjustments'] as const).flatMap((group) =>
  Object.keys(MOVEMENT_GROUPS[group].kinds),
);

/** A stretch as rows of `daily_figures`. */
export const figureSumsOf = ({ wagers, moves }: Stretch): RawBuilder<unknown> => sql`
  select brand_id, topic, day, item, ${sql.join(STORED.map((figure) => sql`sum(${columnOf(figure)})::bigint as ${columnOf(figure)}`))}
  from (
    select brand_id, day, player_id, product, game, null as method, ${valuesFrom(OF_WAGERS)} from ${wagers} as wager
    union all
    select brand_id, day, player_id, null, null, method, ${valuesFrom(OF_MOVES)} from ${moves} as move
    where part = 'gateway' or (part = 'cash' and kind = any(${COST_KINDS}::text[]))
    offset 0
  ) as fact, lateral (
    values ('all', ''), ('product', product), ('game', product || ':' || game), ('method', method), ('player', player_id::text)
  ) as split(topic, item)
  where item is not null group by 1, 2, 3, 4`;

/** As rows of `ledger_totals`. */
export const ledgerSumsOf = (moves: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`select brand_id, kind, part, sum(change)::bigint as amount from ${moves} as move group by 1, 2, 3`;

/** As rows of `cash_totals`. Every zone's day begins on a quarter of an hour. */
export const cashSumsOf = (moves: RawBuilder<unknown>): RawBuilder<unknown> => sql`
  select brand_id, minutes, date_bin(make_interval(mins => minutes), at, timestamptz 'epoch') as starts_at, kind, sum(change)::bigint as amount
  from ${moves} as move, (values (15), (1440)) as span(minutes) where part = 'cash' group by 1, 2, 3, 4`;

/** As rows of `daily_players`. */
export const activeIn = (wagers: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`select distinct day, brand_id, player_id from ${wagers} as wager where not is_reversal`;
