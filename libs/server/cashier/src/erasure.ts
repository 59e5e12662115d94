import { ERASED } from '@pavilion/contract';
import type { PayoutDetails } from '@pavilion/contract/cashier';
import { type Db, erased } from '@pavilion/database';
import { eraseComments } from '@pavilion/ledger';
import type { Erasure } from '@pavilion/ports';
import { sql } from 'kysely';
import type { CashierContext } from './context';
import { keepAsUsed } from './erased-references';
import { returnPayout } from './payouts/outcomes';
import { closeRequest } from './requests/lifecycle';
import { savedDetailsOf, unsealDetails } from './saved-details';
import { type RequestRow, tablesOf } from './tables';

/** A number, a mailbox or a wallet's address, unlike a bank's name or code, which other players share. */
const ONE_PERSONS = /@|(\d\D?){8}|^\w{25,}$/;
const WITHDRAWAL_ENTRIES = ['withdrawal', 'withdrawal_paid', 'withdrawal_return'];

const requestsOf = (db: Db, playerId: number): Promise<RequestRow[]> =>
  tablesOf(db).selectFrom('payment_requests').selectAll().where('player_id', '=', playerId).execute();

const isUnpaid = ({ payout }: RequestRow): boolean =>
  payout !== null && payout !== 'sent' && payout !== 'failed';

const identifying = (details: PayoutDetails): string[] =>
  Object.entries(details).flatMap(([field, value]) =>
    value && (field === 'accountName' || ONE_PERSONS.test(value)) ? value : [],
  );

export const createErasure = (context: CashierContext): Erasure => ({
  tables: ['payment_requests', 'saved_details', 'erased_references'],
  async unfinished(db, playerId) {
    return (await requestsOf(db, playerId)).flatMap((row) => {
      if (row.status === 'pending') return `${row.kind} #${row.id} is not decided`;
      return isUnpaid(row) ? `withdrawal #${row.id} is not paid` : [];
    });
  },
  async knownAs(db, playerId) {
    const { platform } = context;
    const saved = (await savedDetailsOf(platform, db, playerId)).map(({ details }) => details);
    const sent = (await requestsOf(db, playerId)).map((row) =>
      unsealDetails(platform, playerId, row.sealed_details),
    );
    return [...saved, ...sent].flatMap(identifying);
  },
  async erase(tx, player) {
    const [db, reason] = [tablesOf(tx.db), sql.ref('reason')];
    const requests = await requestsOf(tx.db, player.id);
    // Only play money gets this far with a request open. A withdrawal goes back to the wallet.
    await context.ledger.withWallets(tx, { playerIds: [player.id] }, async (wallets) => {
      for (const { id } of requests.filter(({ status }) => status === 'pending'))
        await closeRequest(context, { tx, wallets }, id, { status: 'cancelled' });
      for (const row of requests.filter(isUnpaid))
        await returnPayout(context, { tx, wallets }, row, { reason: ERASED, by: null });
    });
    for (const row of requests)
      if (row.status === 'approved' && !row.reference?.startsWith(ERASED))
        await keepAsUsed(context.platform, tx.db, row);
    const withdrawals = requests.filter(({ kind }) => kind === 'withdrawal');
    await eraseComments(
      tx.db,
      withdrawals.flatMap(({ id }) => WITHDRAWAL_ENTRIES.map((kind) => `${kind}:${id}`)),
    );

    await db
      .updateTable('payment_requests')
      .set({
        // With the id, since no two credited references may be equal.
        reference: sql`${erased('reference')} || ' ' || id`,
        paid_reference: erased('paid_reference'),
        destination: erased('destination'),
        reason: erased('reason'),
        sealed_details: null,
        checkout: null,
        upload_id: null,
      })
      .where('player_id', '=', player.id)
      .execute();
    await db.deleteFrom('saved_details').where('player_id', '=', player.id).execute();
    await db
      .updateTable('payment_requests')
      .set({ reason: player.redacted(reason) })
      .where(player.isNamedIn(reason))
      .execute();
  },
});
