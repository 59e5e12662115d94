import type { MoneyFlows, PlayerActivity } from '@pavilion/contract/protection';
import { rowsOf } from '@pavilion/database';
import { type Amount, amountToNumber, sum } from '@pavilion/money';
import { sql } from 'kysely';
import type { Context } from '../context';
import { DAY_MS, MINUTE_MS } from '../periods';

interface Flow {
  readonly place: number;
  readonly kind: 'deposit' | 'withdrawal' | 'net';
  readonly amount: Amount;
}

function totalOf(flows: readonly Flow[]): MoneyFlows {
  const of = (wanted: Flow['kind']): number =>
    amountToNumber(sum(flows.filter(({ kind }) => kind === wanted).map(({ amount }) => amount)));
  return { deposited: of('deposit'), withdrawn: of('withdrawal'), net: of('net') };
}

/** Approved payments and settled wagers, by the player's own days, up to and including today. */
export async function activityOf(
  { database, clock }: Context,
  playerId: number,
  { days, utcOffset }: { days: number; utcOffset: number },
): Promise<PlayerActivity> {
  const offsetMs = utcOffset * MINUTE_MS;
  const firstDay = (Math.floor((clock.now() + offsetMs) / DAY_MS) - days + 1) * DAY_MS;
  const since = new Date(firstDay - offsetMs);
  const flows = await rowsOf(
    database.db,
    sql<Flow>`
      select floor(extract(epoch from at - ${since}::timestamptz) / 86400)::int as place, kind, sum(amount)::bigint as amount
      from (
        select decided_at as at, kind, amount from payment_requests
        where player_id = ${playerId} and status = 'approved' and decided_at >= ${since}
        union all
        select settled_at, 'net', result - commission from settled_wagers
        where player_id = ${playerId} and settled_at >= ${since}) as flows
      group by 1, 2`,
  );
  return {
    days: Array.from({ length: days }, (_, place) => ({
      day: new Date(firstDay + place * DAY_MS).toISOString().slice(0, 10),
      ...totalOf(flows.filter((flow) => flow.place === place)),
    })),
    total: totalOf(flows),
  };
}
