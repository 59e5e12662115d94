import type { Db } from '@pavilion/database';
import type { Erasure, IdentityRecords } from '@pavilion/ports';
import type { Vault } from '@pavilion/vault';
import { sql } from 'kysely';
import type { Context } from './context';
import { unsealValues } from './requests';
import { marksOf } from './same-person';
import { createSearch } from './search';
import { tablesOf } from './tables';

/** All that a player has sent, and what staff have corrected it to. */
async function valuesOf({ vault }: Context, db: Db, playerId: number): Promise<Record<string, string>[]> {
  const rows = await tablesOf(db)
    .selectFrom('kyc_requests')
    .select('sealed_values as sealed')
    .where('player_id', '=', playerId)
    .unionAll(
      tablesOf(db)
        .selectFrom('kyc_corrections')
        .select('sealed_before as sealed')
        .where('player_id', '=', playerId),
    )
    .execute();
  return rows
    .map(({ sealed }) => unsealValues(vault, playerId, sealed))
    .filter((values) => values['fullName']);
}

export const personMarksOf = (vault: Vault, values: Record<string, string>): string[] =>
  marksOf(values).map((mark) => vault.fingerprint(mark, 'excluded person'));

export const createRecords = (context: Context): IdentityRecords => ({
  selectKnownAs: createSearch(context),
  marksOf: async (db, playerId) =>
    (await valuesOf(context, db, playerId)).flatMap((values) => personMarksOf(context.vault, values)),
});

export const createErasure = (context: Context): Erasure => ({
  tables: ['kyc_requests', 'kyc_words', 'kyc_corrections', 'sample_players'],
  knownAs: async (db, playerId) =>
    (await valuesOf(context, db, playerId)).flatMap(
      ({ fullName = '', documentNumber = '', address = '' }) => [fullName, documentNumber, address],
    ),
  async erase(tx, player) {
    const [db, note] = [tablesOf(tx.db), sql.ref('note')];
    for (const table of ['kyc_requests', 'sample_players'] as const)
      await db.deleteFrom(table).where('player_id', '=', player.id).execute();
    await db
      .updateTable('kyc_requests')
      .set({ note: player.redacted(note) })
      .where(player.isNamedIn(note))
      .execute();
  },
});
