import type { LogEntry } from '@pavilion/contract/matches';
import { type Columns, type Db, fieldsOf, insertAll } from '@pavilion/database';
import type { LogAddition } from '@pavilion/ports';
import { sql } from 'kysely';
import { tablesOf } from '../tables';
import { unpack } from './archive';

interface LogRow {
  matchId: number;
  position: number;
  entry: LogEntry;
}

const COLUMNS: Columns<LogRow> = fieldsOf({ int: ['matchId', 'position'], jsonb: ['entry'] });

/** Call in the transaction that stores the score, so that neither is ahead. An entry that is sent again changes nothing. */
export async function addToLogs(
  db: Db,
  additions: readonly { gameId: number; log?: LogAddition }[],
): Promise<void> {
  const rows = additions.flatMap(
    ({ gameId, log }) =>
      log?.entries.map((entry, index) => ({ matchId: gameId, position: log.from + index, entry })) ?? [],
  );
  if (rows.length > 0) await sql`${insertAll('match_log', rows, COLUMNS)} on conflict do nothing`.execute(db);
}

export async function archiveOf(db: Db, gameId: number): ReturnType<typeof unpack> {
  const archives = tablesOf(db).selectFrom('match_archives').select('packed');
  return unpack((await archives.where('match_id', '=', gameId).executeTakeFirst())?.packed);
}

export async function readLog(db: Db, gameId: number, skip = 0): Promise<LogEntry[]> {
  // Rows first: if pruning moves them meanwhile, they are read twice rather than missed.
  const rows = await tablesOf(db)
    .selectFrom('match_log')
    .select(['position', 'entry'])
    .where('match_id', '=', gameId)
    .where('position', '>=', skip)
    .orderBy('position')
    .execute();
  const { log } = await archiveOf(db, gameId);
  return [
    ...log.slice(skip),
    ...rows.filter(({ position }) => position >= log.length).map(({ entry }) => entry),
  ];
}
