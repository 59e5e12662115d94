import type { BrandDefinition } from '@pavilion/contract';
import type { BrandSettings } from '@pavilion/contract/site';
import { requireUnchanged } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { type BrandState, stateOf } from './brand-state';
import { type BrandChange, type BrandRow, tablesOf } from './tables';

/** This node's copy of every brand's state. */
export interface BrandStore {
  all(): BrandState[];
  get(brandId: string): BrandState | undefined;
  /** Fetches whatever has changed since the copy was made. */
  refresh(): Promise<void>;
  /** As stored at this moment, whichever node changed it. */
  current(brandId: string): Promise<BrandState>;
  /** Stores a change, unless what was `seen` has changed, and tells the brand's open pages. */
  change(brandId: string, change: BrandChange, seen?: Partial<BrandSettings>): Promise<BrandState>;
}

export function createBrandStore(
  { database, push }: Platform,
  definitions: readonly BrandDefinition[],
): BrandStore {
  const db = tablesOf(database.db);
  const states = new Map<string, BrandState>();
  const versionOf = (brandId: string): number => states.get(brandId)?.version ?? 0;

  function take(row: BrandRow): void {
    const built = definitions.find(({ id }) => id === row.id);
    // Replies can overtake one another.
    if (built && row.version > versionOf(row.id)) states.set(row.id, stateOf(built, row));
  }

  async function fetchNewer(brandIds: string[]): Promise<void> {
    const rows = await db
      .selectFrom('brands')
      .selectAll()
      .where((row) => row.or(brandIds.map((id) => row('id', '=', id).and('version', '>', versionOf(id)))))
      .execute();
    rows.forEach(take);
  }

  function known(brandId: string): BrandState {
    const state = states.get(brandId);
    if (!state) throw new AppError('UNKNOWN_BRAND');
    return state;
  }

  return {
    all: () => definitions.map(({ id }) => known(id)),
    get: (brandId) => states.get(brandId),
    refresh: () => fetchNewer(definitions.map(({ id }) => id)),
    async current(brandId) {
      await fetchNewer([brandId]);
      return known(brandId);
    },
    async change(brandId, change, seen) {
      const built = definitions.find(({ id }) => id === brandId);
      if (!built) throw new AppError('UNKNOWN_BRAND');
      const row = await database.transaction(async (tx) => {
        const brands = tablesOf(tx.db);
        const stored = brands.selectFrom('brands').selectAll().where('id', '=', brandId).forNoKeyUpdate();
        if (seen) requireUnchanged(seen, stateOf(built, await stored.executeTakeFirstOrThrow()).settings);
        return brands
          .updateTable('brands')
          .set({ ...change, version: sql`version + 1` })
          .where('id', '=', brandId)
          .returningAll()
          .executeTakeFirstOrThrow();
      });
      take(row);
      push.toVisitors({ brandId }, 'brand_changed', {});
      return known(brandId);
    },
  };
}
