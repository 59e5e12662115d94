import { type Db, erased } from '@pavilion/database';
import type { ErasedPlayer, Erasure } from '@pavilion/ports';
import type { Vault } from '@pavilion/vault';
import { type RawBuilder, sql } from 'kysely';
import { replyLabelOf } from '../repeats';
import { tablesOf } from '../tables';

/** By its target too, since an entry has no outcome while it runs, or after a crash. */
const isAbout = (playerId: number): RawBuilder<boolean> => sql`(
  id in (select id from staff_log_outcomes where player_id = ${playerId})
  or target like ${`% /admin/players/${playerId}/%`})`;

async function eraseReplies(vault: Vault, db: Db, player: ErasedPlayer): Promise<void> {
  const kept = await tablesOf(db)
    .selectFrom('staff_requests')
    .select(['staff_id', 'target', 'key', 'sealed_reply'])
    // A target with an id in it names one thing, which is theirs if an entry on it was about them.
    .select(
      sql<boolean>`target ~ '/[0-9]' and target in (select target from staff_log where ${isAbout(player.id)})`.as(
        'isTheirs',
      ),
    )
    .execute();
  for (const { sealed_reply: sealed, isTheirs, ...id } of kept) {
    if (!sealed || vault.isLost(sealed)) continue;
    if (isTheirs) {
      await tablesOf(db)
        .deleteFrom('staff_requests')
        .where((row) => row.and(id))
        .execute();
      continue;
    }
    const reply = vault.unsealText(sealed, replyLabelOf(id));
    const redacted = JSON.stringify(JSON.parse(reply), (_name, value: unknown) =>
      typeof value === 'string' ? player.redact(value) : value,
    );
    if (redacted === reply) continue;
    await tablesOf(db)
      .updateTable('staff_requests')
      .set({ sealed_reply: vault.sealText(redacted, replyLabelOf(id)) })
      .where((row) => row.and(id))
      .execute();
  }
}

/** The log keeps who did what and when. */
export const createErasure = (vault: Vault): Erasure => ({
  tables: ['staff_log', 'staff_requests', 'player_notes'],
  async erase(tx, player) {
    const db = tablesOf(tx.db);
    const [details, reason, text] = [sql.ref('details'), sql.ref('reason'), sql.ref('text')];
    await db.deleteFrom('player_notes').where('player_id', '=', player.id).execute();
    await db
      .updateTable('player_notes')
      .set({ text: player.redacted(text) })
      .where(player.isNamedIn(text))
      .execute();

    const log = db.updateTable('staff_log');
    await log
      .set({ details: erased('details'), reason: erased('reason') })
      .where(isAbout(player.id))
      .execute();
    await log
      .set({ details: player.redacted(details), reason: player.redacted(reason) })
      .where((row) => row.or([player.isNamedIn(details), player.isNamedIn(reason)]))
      .execute();
    await eraseReplies(vault, tx.db, player);
  },
});
