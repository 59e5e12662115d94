import { anyOf, type Db, fieldsOf, insertAll, rowsOf } from '@pavilion/database';
import { type Amount, negate } from '@pavilion/money';
import { sql } from 'kysely';
import { type Account, accountName, type Entry, inputHashOf, type Posting } from './entries';
import { tablesOf } from './tables';

/** Applies a change to an account, and returns its new balance if it keeps one. */
type MoveBalance = (entry: Entry, account: Account, change: Amount) => Amount | null;

const forward = (posting: Posting): Posting =>
  posting.amount > 0n
    ? posting
    : { source: posting.destination, destination: posting.source, amount: negate(posting.amount) };

async function assertSameAsStored(db: Db, repeats: readonly Entry[]): Promise<void> {
  if (repeats.length === 0) return;
  const stored = await tablesOf(db)
    .selectFrom('ledger_entries')
    .select(['key', 'input_hash'])
    .where('key', '=', anyOf(repeats.map(({ key }) => key)))
    .execute();
  const hashes = new Map(stored.map((row) => [row.key, row.input_hash]));
  const changed = repeats.find((entry) => hashes.get(entry.key) !== inputHashOf(entry));
  if (changed) throw new Error(`The ledger key "${changed.key}" was already used for a different entry`);
}

/** Writes the entries whose keys are new, and checks that the others are true repeats. */
export async function writeEntries(
  db: Db,
  given: readonly Entry[],
  now: Date,
  moveBalance: MoveBalance,
): Promise<void> {
  const entries = given
    .map((entry) => ({
      ...entry,
      postings: entry.postings.filter(({ amount }) => amount !== 0n).map(forward),
    }))
    .filter(({ postings }) => postings.length > 0);
  if (entries.length === 0) return;

  const insertEntries = insertAll('ledger_entries', entries, {
    ...fieldsOf({ text: ['key', 'kind', 'comment'] }),
    input_hash: ['text', inputHashOf],
    created_at: ['timestamptz', () => now],
  });
  const inserted = await rowsOf(
    db,
    sql<{ id: bigint; key: string }>`${insertEntries} on conflict (key) do nothing returning id, key`,
  );
  const newIds = new Map(inserted.map(({ key, id }) => [key, id]));

  const repeats: Entry[] = [];
  const rows = entries.flatMap((entry) => {
    const entryId = newIds.get(entry.key);
    if (!newIds.delete(entry.key)) repeats.push(entry);
    if (entryId === undefined) return [];
    return entry.postings.map((posting) => ({
      ...posting,
      entry,
      entryId,
      sourceBalance: moveBalance(entry, posting.source, negate(posting.amount)),
      destinationBalance: moveBalance(entry, posting.destination, posting.amount),
    }));
  });
  await assertSameAsStored(db, repeats);

  await insertAll('postings', rows, {
    ...fieldsOf({ bigint: ['entryId', 'amount', 'sourceBalance', 'destinationBalance'] }),
    currency: ['text', (row) => row.entry.currency],
    money_mode: ['text', (row) => row.entry.moneyMode],
    source: ['text', (row) => accountName(row.source)],
    destination: ['text', (row) => accountName(row.destination)],
  }).execute(db);
}
