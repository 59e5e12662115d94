import { latestIn } from '@pavilion/database';
import type { TimelineSource } from '@pavilion/ports';
import type { Context } from './context';
import { SECTIONS } from './form';
import { requestsIn, unsealValues } from './requests';
import { tablesOf } from './tables';

const HEADING = { kind: 'kyc', roles: ['compliance'] } as const;
const FIELDS = SECTIONS.flatMap(({ fields }) => fields);

const linkTo = (id: number): string => `/kyc?id=${id}`;

export function kycTimeline({ database: { db }, vault }: Context): TimelineSource[] {
  const requests = (column: 'created_at' | 'decided_at'): TimelineSource => ({
    ...HEADING,
    async read(playerId, span) {
      const query = requestsIn(db).select(`${column} as at`).where('player_id', '=', playerId);
      return (await latestIn(db, query, span)).map(({ id, at, status, reason, note, decided_by }) => {
        if (column === 'created_at') return { id, at, title: 'Identity documents sent', link: linkTo(id) };
        // An approval that has run out keeps the time at which it was given.
        const outcome = reason === 'revoked' ? reason : status === 'declined' ? status : 'approved';
        const detail = note ?? reason?.replaceAll('_', ' ');
        return { id, at, title: `Identity check ${outcome}`, detail, by: decided_by, link: linkTo(id) };
      });
    },
  });
  const corrections: TimelineSource = {
    ...HEADING,
    async read(playerId, span) {
      const query = tablesOf(db).selectFrom('kyc_corrections').selectAll().where('player_id', '=', playerId);
      return (await latestIn(db, query, span)).map((row) => {
        const before = unsealValues(vault, playerId, row.sealed_before);
        const changed = FIELDS.filter(({ name }) => row.fields.includes(name) && before[name]);
        return {
          id: row.id,
          at: row.at,
          title: 'Verified details corrected',
          detail: changed.map(({ name, label }) => `${label} was ${before[name]}`).join(' · '),
          by: row.corrected_by,
          link: linkTo(row.request_id),
        };
      });
    },
  };
  return [requests('created_at'), requests('decided_at'), corrections];
}
