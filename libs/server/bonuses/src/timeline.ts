import { DESK_ROLES } from '@pavilion/contract';
import { type Db, latestIn } from '@pavilion/database';
import type { TimelineSource } from '@pavilion/ports';
import { tablesOf } from './tables';

export const bonusTimeline = (db: Db): TimelineSource[] =>
  (['claimed_at', 'ended_at'] as const).map((column) => ({
    kind: 'bonus',
    roles: DESK_ROLES,
    async read(playerId, span) {
      const query = tablesOf(db)
        .selectFrom('bonus_claims')
        .selectAll()
        .select(`${column} as at`)
        .where('player_id', '=', playerId);
      return (await latestIn(db, query, span)).map(
        ({ id, at, terms, status, amount, released, granted_by }) => {
          if (column === 'ended_at')
            return {
              id,
              at,
              title: `Bonus ${status}`,
              detail: `${terms.name} · released to cash`,
              amount: released,
            };
          const detail = `${terms.name} · rollover ×${terms.rollover}`;
          return {
            id,
            at,
            title: granted_by ? 'Bonus granted' : 'Bonus claimed',
            detail,
            amount,
            by: granted_by,
          };
        },
      );
    },
  }));
