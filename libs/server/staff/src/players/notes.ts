import type { PlayerNote } from '@pavilion/contract/staff';
import type { Db } from '@pavilion/database';
import { type KeyedPage, pageFrom, type PageRequest, STAFF_PAGE_SIZE } from '@pavilion/http';
import type { Selectable } from 'kysely';
import { type Tables, tablesOf } from '../tables';

type NoteRow = Selectable<Tables['player_notes']>;

const noteFrom = ({ id, author, text, created_at }: NoteRow): PlayerNote => ({
  id,
  author,
  text,
  createdAt: created_at.toISOString(),
});

export const addNote = async (db: Db, note: Omit<NoteRow, 'id'>): Promise<PlayerNote> =>
  noteFrom(
    await tablesOf(db).insertInto('player_notes').values(note).returningAll().executeTakeFirstOrThrow(),
  );

export async function notesOn(
  db: Db,
  playerId: number,
  { cursor, limit = STAFF_PAGE_SIZE }: PageRequest,
): Promise<KeyedPage<PlayerNote>> {
  let select = tablesOf(db).selectFrom('player_notes').selectAll().where('player_id', '=', playerId);
  if (cursor) select = select.where('id', '<', cursor);
  return pageFrom(
    (
      await select
        .orderBy('id', 'desc')
        .limit(limit + 1)
        .execute()
    ).map(noteFrom),
    limit,
  );
}
