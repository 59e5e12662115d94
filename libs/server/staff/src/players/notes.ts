import type { PlayerNote } from '@pavilion/contract/staff';
import {
  type Db,
  mapPage,
  type Page,
  pageOf,
  type PageRequest,
  type Period,
  within,
} from '@pavilion/database';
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
  page: PageRequest,
  period?: Period,
): Promise<Page<PlayerNote>> {
  const notes = tablesOf(db).selectFrom('player_notes').selectAll().where('player_id', '=', playerId);
  return mapPage(await pageOf(db, notes.where(within('created_at', period)), 'id', page), noteFrom);
}
