import type { Db } from '@pavilion/database';
import type { Expression } from 'kysely';
import { tablesOf } from './tables';

/** What a product's audit may compare its own rows with, as subqueries. Only the columns named here are promised. */
export function booksOf(db: Db): Record<'postings' | 'wagers' | 'wallets', Expression<unknown>> {
  const tables = tablesOf(db);
  return {
    postings: tables
      .selectFrom('postings')
      .innerJoin('ledger_entries', 'ledger_entries.id', 'entry_id')
      .select(['key', 'kind', 'source', 'destination', 'amount']),
    wagers: tables.selectFrom('settled_wagers').select(['reference', 'staked', 'result']),
    wallets: tables.selectFrom('wallets').select(['player_id', 'coins', 'sports', 'wicket']),
  };
}
