import { anyOf, type Db, erased } from '@pavilion/database';
import { forgetRepliesOf } from '@pavilion/http';
import { amountToDecimal, CENT } from '@pavilion/money';
import type { Erasure } from '@pavilion/ports';
import { sql } from 'kysely';
import { accountName, cashOf } from './entries';
import { tablesOf } from './tables';
import { walletsOf } from './wallet';

/** A comment is no part of an entry's hash or of any sum, and is all that the database lets change. */
export async function eraseComments(db: Db, keys: readonly string[]): Promise<void> {
  await tablesOf(db)
    .updateTable('ledger_entries')
    .set({ comment: erased('comment') })
    .where('key', '=', anyOf(keys))
    .execute();
}

export const ledgerErasure: Erasure = {
  tables: ['ledger_entries'],
  async unfinished(db, playerId) {
    const [wallet] = await walletsOf(db, [playerId]);
    if (!wallet) return [];
    const { cash, exposure, currency } = wallet;
    const money = cash >= CENT || cash < 0n ? [`their cash is ${amountToDecimal(cash)} ${currency}`] : [];
    return exposure > 0n ? [...money, 'they have open bets'] : money;
  },
  async erase({ db }, player) {
    const [comment, account] = [sql.ref('comment'), accountName(cashOf(player.id))];
    // Only an adjustment's comment is typed by staff.
    const adjustments = tablesOf(db).updateTable('ledger_entries').where('kind', '=', sql.lit('adjustment'));
    const own = sql<bigint>`(
      select entry_id from postings where source = ${account} and source_balance is not null
      union all select entry_id from postings where destination = ${account} and destination_balance is not null)`;
    await adjustments
      .set({ comment: erased('comment') })
      .where('id', 'in', own)
      .execute();
    await adjustments
      .set({ comment: player.redacted(comment) })
      .where(player.isNamedIn(comment))
      .execute();
    await forgetRepliesOf(db, player.id);
  },
};
