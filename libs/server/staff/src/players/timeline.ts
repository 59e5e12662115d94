import { DESK_ROLES } from '@pavilion/contract';
import { type Db, latestIn } from '@pavilion/database';
import type { TimelineSource } from '@pavilion/ports';
import { tablesOf } from '../tables';

export const staffTimeline = (db: Db): TimelineSource[] => [
  {
    kind: 'note',
    roles: DESK_ROLES,
    async read(playerId, span) {
      const notes = tablesOf(db)
        .selectFrom('player_notes')
        .select(['id', 'created_at as at', 'text as detail', 'author as by'])
        .where('player_id', '=', playerId);
      return (await latestIn(db, notes, span)).map((note) => ({ ...note, title: 'Note' }));
    },
  },
  {
    kind: 'staff',
    roles: ['compliance'],
    async read(playerId, span) {
      const changes = tablesOf(db)
        .selectFrom('staff_log')
        .innerJoin('staff_log_outcomes as ending', 'ending.id', 'staff_log.id')
        .select(['staff_log.id', 'at', 'action', 'outcome', 'reason', 'details', 'username'])
        .where('player_id', '=', playerId)
        .where('target', 'like', 'POST %')
        .where('target', 'not like', '%/notes');
      return (await latestIn(db, changes, span)).map(
        ({ id, at, action, outcome, reason, details, username }) => ({
          id,
          at,
          title: outcome === 'done' ? action : `Refused: ${action}`,
          detail: [...new Set([reason, details && inWords(details)])].filter(Boolean).join(' · '),
          by: username,
        }),
      );
    },
  },
];

/** What was sent, without JSON's punctuation. It may have been cut short, so it is not parsed. */
const inWords = (details: string): string =>
  details
    .replace(/"\w+":(null|\[\]),?/g, '')
    .replace(/"(\w+)":/g, (_all, name: string) => `${name.replace(/[A-Z]/g, ' $&').toLowerCase()}: `)
    .replace(/^{|,?}$|\[(?=")|(?<=")\]|"/g, '')
    .replace(/,(?=\S)/g, ', ');
