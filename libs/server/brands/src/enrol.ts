import type { BrandDefinition } from '@pavilion/contract';
import type { Database, Db } from '@pavilion/database';
import { UsageError } from '@pavilion/runtime';
import { type BrandRow, tablesOf } from './tables';

/** The id of the brand at each host name. */
export function claimHostnames(definitions: readonly BrandDefinition[]): Map<string, string> {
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
  return owners;
}

type Books = Pick<BrandRow, 'id' | 'currency' | 'money_mode'>;

const rowOf = ({ id, currency, moneyMode }: BrandDefinition): Books => ({
  id,
  currency,
  money_mode: moneyMode,
});

/**
 * Records the served brands that are new, and returns the built ones that have books. Each of those must keep its
 * currency and money mode, or its balances would change meaning.
 */
export async function enrol(
  database: Database,
  built: readonly BrandDefinition[],
  served: readonly BrandDefinition[],
): Promise<BrandDefinition[]> {
  if (served.length === 0) return [];
  return database.transaction(async (tx) => {
    const db = tablesOf(tx.db);
    await db
      .insertInto('brands')
      .values(served.map(rowOf).sort((a, b) => a.id.localeCompare(b.id)))
      .onConflict((conflict) => conflict.doNothing())
      .execute();

    const enrolled = await db.selectFrom('brands').select(['id', 'currency', 'money_mode']).execute();
    for (const stored of enrolled) {
      const given = built.map(rowOf).find(({ id }) => id === stored.id) ?? stored;
      if (given.currency === stored.currency && given.money_mode === stored.money_mode) continue;
      throw new UsageError(
        `The brand "${stored.id}" keeps its books in ${stored.currency} (${stored.money_mode} money), but its ` +
          `definition now says ${given.currency} (${given.money_mode} money). Change it back, or give the brand a new id.`,
      );
    }
    return built.filter(({ id }) => enrolled.some((stored) => stored.id === id));
  });
}

export async function enrolledBrandIds(db: Db): Promise<string[]> {
  const brands = await tablesOf(db).selectFrom('brands').select('id').orderBy('id').execute();
  return brands.map(({ id }) => id);
}
