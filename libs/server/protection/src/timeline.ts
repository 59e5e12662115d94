import { PROTECTION_ACTIONS } from '@pavilion/contract/protection';
import { type Db, latestIn } from '@pavilion/database';
import type { TimelineSource } from '@pavilion/ports';
import type { Selectable } from 'kysely';
import { type Tables, tablesOf } from './tables';

function detailOf({
  kind,
  period,
  amount,
  minutes,
  until,
  reason,
}: Selectable<Tables['protection_events']>): string {
  return [
    kind && `${amount === null ? 'No' : 'The'} ${kind} limit for a ${period}`,
    minutes && `Every ${minutes} minutes`,
    until && `Until ${until.toISOString().slice(0, 10)}`,
    reason,
  ]
    .filter(Boolean)
    .join(' · ');
}

export const protectionTimeline = (db: Db): TimelineSource => ({
  kind: 'protection',
  roles: ['compliance'],
  async read(playerId, span) {
    const events = tablesOf(db)
      .selectFrom('protection_events')
      .selectAll()
      .select('created_at as at')
      .where('player_id', '=', playerId);
    return (await latestIn(db, events, span)).map((row) => ({
      id: row.id,
      at: row.at,
      title: PROTECTION_ACTIONS[row.action],
      detail: detailOf(row),
      amount: row.amount,
      by: row.staff,
    }));
  },
});
