import { type Db, everyPage, pageOf } from '@pavilion/database';
import type { IdentityRecords } from '@pavilion/ports';
import type { Vault } from '@pavilion/vault';
import { sql } from 'kysely';
import type { Context } from './context';
import { requestsIn, unsealValues } from './requests';
import { wordsOf } from './same-person';
import { tablesOf } from './tables';

/** A word is found by this many of its first letters, or more. A shorter one is found whole. */
const MIN_SEARCHED_LETTERS = 3;
/** Longer words are told apart by their starts alone, which bounds what is stored. */
const MAX_SEARCHED_LETTERS = 16;

const markOf = (vault: Vault, word: string): string =>
  vault.fingerprint(word.slice(0, MAX_SEARCHED_LETTERS), 'searched word');

function startsOf(word: string): string[] {
  const length = Math.max(0, Math.min(word.length, MAX_SEARCHED_LETTERS) - MIN_SEARCHED_LETTERS);
  return [word, ...Array.from({ length }, (_, more) => word.slice(0, MIN_SEARCHED_LETTERS + more))];
}

/** Neighbours are joined too, since O'Brien is typed as OBrien, and SW1A 1AA as SW1A1AA. */
function searchedIn(text?: string): string[] {
  const words = wordsOf(text);
  return [...words.flatMap(startsOf), ...words.slice(1).map((word, at) => words[at] + word)];
}

/** Makes a request's name and address searchable, with neither stored in the clear. */
export async function indexWords(
  vault: Vault,
  db: Db,
  requestId: number,
  { fullName, address }: Record<string, string>,
): Promise<void> {
  const words = new Set([fullName, address].flatMap(searchedIn));
  // Sorted, so that their order says nothing of the words.
  const marks = [...words].map((word) => markOf(vault, word)).sort();
  await tablesOf(db)
    .insertInto('kyc_words')
    .values({ request_id: requestId, marks })
    .onConflict((known) => known.column('request_id').doUpdateSet({ marks }))
    .execute();
}

/** For the requests that an earlier version stored. */
export async function indexOlderRequests({ database, vault }: Context): Promise<void> {
  const unindexed = requestsIn(database.db).where(
    sql<boolean>`not exists (select from kyc_words where request_id = kyc_requests.id)`,
  );
  for await (const rows of everyPage((page) => pageOf(database.db, unindexed, 'id', page))) {
    if (rows.length === 0) return;
    await database.transaction(async ({ db }) => {
      for (const row of rows)
        await indexWords(vault, db, row.id, unsealValues(vault, row.player_id, row.sealed_values));
    });
  }
}

export const createSearch =
  ({ vault }: Context): IdentityRecords['selectKnownAs'] =>
  (typed) => {
    const words = wordsOf(typed);
    const has = (all: string[]): unknown => sql`marks @> ${all.map((word) => markOf(vault, word))}::text[]`;
    return sql`
      select player_id from kyc_words join kyc_requests on id = request_id
      where ${words.length > 0 ? sql`${has(words)} or ${has([words.join('')])}` : sql`false`}`;
  };
