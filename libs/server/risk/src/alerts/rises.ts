import { DAY_MS } from '@pavilion/contract';
import type { ReviewReason } from '@pavilion/contract/protection';
import { amountFromWire } from '@pavilion/money';
import type { Alerts } from '@pavilion/ports';
import { sql } from 'kysely';
import type { Context } from '../context';
import { counted, type Finding, type Money, who } from './finding';
import { isAboutAny } from './store';

const QUIET_MS = 7 * DAY_MS;

const DID = { deposits: 'deposited', losses: 'lost', night_play: 'staked at night in' } as const;

export function findingOfRise(
  playerId: number,
  { signal, recent, usual }: ReviewReason,
  money: Money,
): Finding {
  const figure = (value: number): string =>
    signal === 'night_play' ? counted(value, 'hour') : money(amountFromWire(value));
  const before =
    usual > 0 ? `against ${figure(usual)} in a usual week` : 'with none in the four weeks before';
  const text = `${who(playerId)} ${DID[signal]} ${figure(recent)} in 7 days, ${before}.`;
  return { topic: signal, text, playerIds: [playerId], records: [] };
}

export const createReportRise =
  ({ clock }: Context): Alerts['reportRise'] =>
  async ({ db }, { id, brandId }, reasons) => {
    await sql`
      insert into alerts (kind, player_ids, held_ids, brand_ids, findings, rises, opened_at)
      select 'sharp_rise', array[${id}::int], '{}', array[${brandId}::text], '[]', ${JSON.stringify(reasons)}::text::jsonb, ${clock.date()}::timestamptz
      where not exists (
        select from alerts where kind = 'sharp_rise' and ${isAboutAny([id])} and reviewed_at > ${new Date(clock.now() - QUIET_MS)})
      on conflict (player_ids) where kind = 'sharp_rise' and reviewed_at is null
        do update set rises = excluded.rises, revision = alerts.revision + 1 where alerts.rises <> excluded.rises`.execute(
      db,
    );
  };
