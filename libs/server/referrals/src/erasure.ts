import { ERASED } from '@pavilion/contract';
import { erased } from '@pavilion/database';
import type { Erasure } from '@pavilion/ports';
import { sql } from 'kysely';
import { owedTo } from './affiliates/owed';
import { codeOf } from './codes';
import type { Context } from './context';
import { tablesOf } from './tables';

export const createErasure = (context: Context): Erasure => ({
  tables: [
    'referral_codes',
    'referral_sources',
    'referral_visitors',
    'referrals',
    'affiliates',
    'affiliate_statements',
  ],
  unfinished: async (db, playerId) =>
    (await owedTo(context, db, playerId)).totalOwed > 0 ? ["an affiliate's statement is not decided"] : [],
  knownAs: async (db, playerId) => [(await codeOf(db, playerId)) ?? ''],
  async erase(tx, player) {
    const [db, now, source] = [tablesOf(tx.db), context.clock.date(), sql.ref('source')];
    // Their friends' rows refer to it. No typed code is read as this one.
    const code = `${ERASED} ${player.id}`;
    await db.updateTable('referral_codes').set({ code }).where('player_id', '=', player.id).execute();
    await db.deleteFrom('referral_visitors').where('referrer_id', '=', player.id).execute();
    await db
      .deleteFrom('referral_sources')
      .where((row) => row('referrer_id', '=', player.id).or(player.isNamedIn(source)))
      .execute();
    await db
      .updateTable('referrals')
      .set({ source: '' })
      .where((row) => row('referrer_id', '=', player.id).or(player.isNamedIn(source)))
      .execute();

    const affiliates = db.updateTable('affiliates').where('player_id', '=', player.id);
    await affiliates.set({ channel: ERASED, plan: ERASED, reason: erased('reason') }).execute();
    await affiliates.set({ status: 'declined', reason: ERASED }).where('status', '=', 'pending').execute();
    await affiliates.set({ status: 'ended', ended_at: now }).where('status', '=', 'approved').execute();
    await db
      .updateTable('affiliate_statements')
      .set({ reason: erased('reason') })
      .where('player_id', '=', player.id)
      .execute();
    for (const [table, column] of [
      ['affiliates', 'channel'],
      ['affiliates', 'plan'],
      ['affiliates', 'reason'],
      ['affiliate_statements', 'reason'],
    ] as const)
      await db
        .updateTable(table)
        .set({ [column]: player.redacted(sql.ref(column)) })
        .where(player.isNamedIn(sql.ref(column)))
        .execute();
  },
});
