import type { BrandDefinition } from '@pavilion/contract';
import type { Database, Db } from '@pavilion/database';
import { UsageError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { type BrandRow, tablesOf } from './tables';

/** No two brand apps may share an id or a host name. */
export function checkHostnames(definitions: readonly BrandDefinition[]): void {
  const owners = new Map<string, string>();
  const ids = new Set<string>();
  for (const { id, domains } of definitions) {
    if (ids.has(id)) throw new UsageError(`Two brands have the id "${id}".`);
    ids.add(id);
    for (const hostname of [`${id}.localhost`, ...domains]) {
      const owner = owners.get(hostname) ?? id;
      if (owner !== id)
        throw new UsageError(`The brands "${owner}" and "${id}" both claim the domain ${hostname}.`);
      owners.set(hostname, id);
    }
  }
}

type Books = Pick<BrandRow, 'id' | 'currency' | 'money_mode'>;

const rowOf = ({ id, currency, moneyMode }: BrandDefinition): Books => ({
  id,
  currency,
  money_mode: moneyMode,
});

/**
 * Records the served brand apps that are new. Each one that has books must keep its currency
 * and money mode, or its balances would change meaning.
 */
export async function enrol(
  database: Database,
  built: readonly BrandDefinition[],
  served: readonly BrandDefinition[],
): Promise<void> {
  if (served.length === 0) return;
  await database.transaction(async (tx) => {
    const db = tablesOf(tx.db);
    await db
      .insertInto('brands')
      .values(served.map(rowOf).sort((a, b) => a.id.localeCompare(b.id)))
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet(({ ref }) => ({
            origin: 'source',
            currency: ref('excluded.currency'),
            money_mode: ref('excluded.money_mode'),
            preview_token: ref('excluded.preview_token'),
            version: sql`brands.version + 1`,
          }))
          .where('brands.origin', '=', 'discarded'),
      )
      .execute();

    const enrolled = await db
      .selectFrom('brands')
      .select(['id', 'currency', 'money_mode'])
      .where('origin', '=', 'source')
      .execute();
    for (const stored of enrolled) {
      const given = built.map(rowOf).find(({ id }) => id === stored.id) ?? stored;
      if (given.currency === stored.currency && given.money_mode === stored.money_mode) continue;
      throw new UsageError(
        `The brand "${stored.id}" keeps its books in ${stored.currency} (${stored.money_mode} money), but its ` +
          `definition now says ${given.currency} (${given.money_mode} money). Change it back, or give the brand a new id.`,
      );
    }
  });
}

export async function enrolledBrandIds(db: Db): Promise<string[]> {
  const brands = await tablesOf(db)
    .selectFrom('brands')
    .select('id')
    .where('origin', '!=', 'discarded')
    .orderBy('id')
    .execute();
  return brands.map(({ id }) => id);
}
