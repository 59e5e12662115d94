import type { BrandDefinition } from '@pavilion/contract';
import type { BrandSettings } from '@pavilion/contract/site';
import { requireUnchanged, type Transaction } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { type BrandState, stateFrom } from './brand-state';
import { type BrandChange, type BrandRow, tablesOf } from './tables';

/** This node's copy of every brand's state, drafts included. */
export interface BrandStore {
  /** The brand apps in their own order, then the studio's by id. The same array until something changes. */
  all(): readonly BrandState[];
  get(brandId: string): BrandState | undefined;
  /** Hears of each publish, whichever node made it. */
  onPublish(listener: () => void): void;
  /** Fetches whatever has changed since the copy was made. */
  refresh(): Promise<void>;
  /** As stored at this moment, whichever node changed it. */
  current(brandId: string): Promise<BrandState>;
  /** Every brand as this transaction sees it. */
  allIn(tx: Transaction): Promise<BrandState[]>;
  /** Holds the brand until the transaction ends. */
  lock(tx: Transaction, brandId: string): Promise<BrandState>;
  /** This node's copy follows at the commit. Returns the row. */
  write(tx: Transaction, brandId: string, change: BrandChange): Promise<BrandRow>;
  /** Stores a change, unless what was `seen` has changed, and tells the brand's open pages. */
  change(brandId: string, change: BrandChange, seen?: Partial<BrandSettings>): Promise<BrandState>;
}

export function createBrandStore(
  { database, push }: Pick<Platform, 'database' | 'push'>,
  definitions: readonly BrandDefinition[],
): BrandStore {
  const db = tablesOf(database.db);
  const versions = new Map<string, number>();
  const states = new Map<string, BrandState>();
  const listeners: (() => void)[] = [];
  let ordered: BrandState[] = [];

  function take(row: BrandRow): void {
    // Replies can overtake one another.
    if (row.version <= (versions.get(row.id) ?? 0)) return;
    versions.set(row.id, row.version);
    const isPublish = row.published_version > (states.get(row.id)?.row.published_version ?? 0);
    const state = stateFrom(row, definitions);
    if (state) states.set(row.id, state);
    else states.delete(row.id);
    const placeOf = ({ built }: BrandState): number =>
      built ? definitions.indexOf(built) : definitions.length;
    ordered = [...states.values()].sort(
      (a, b) => placeOf(a) - placeOf(b) || a.row.id.localeCompare(b.row.id),
    );
    if (isPublish) for (const listener of listeners) listener();
  }

  function known(state: BrandState | undefined): BrandState {
    if (!state) throw new AppError('UNKNOWN_BRAND');
    return state;
  }

  const store: BrandStore = {
    all: () => ordered,
    get: (brandId) => states.get(brandId),
    onPublish: (listener) => void listeners.push(listener),
    async refresh() {
      const held = sql<number>`coalesce((${JSON.stringify(Object.fromEntries(versions))}::text::jsonb ->> id)::int, 0)`;
      (await db.selectFrom('brands').selectAll().where('version', '>', held).execute()).forEach(take);
    },
    async current(brandId) {
      const newer = db
        .selectFrom('brands')
        .selectAll()
        .where('version', '>', versions.get(brandId) ?? 0);
      (await newer.where('id', '=', brandId).execute()).forEach(take);
      return known(states.get(brandId));
    },
    async allIn(tx) {
      const rows = await tablesOf(tx.db).selectFrom('brands').selectAll().execute();
      return rows.flatMap((row) => stateFrom(row, definitions) ?? []);
    },
    async lock(tx, brandId) {
      const stored = tablesOf(tx.db).selectFrom('brands').selectAll().where('id', '=', brandId);
      const row = await stored.forNoKeyUpdate().executeTakeFirst();
      return known(row && stateFrom(row, definitions));
    },
    async write(tx, brandId, change) {
      const row = await tablesOf(tx.db)
        .updateTable('brands')
        .set({ ...change, version: sql`version + 1` })
        .where('id', '=', brandId)
        .returningAll()
        .executeTakeFirstOrThrow();
      tx.afterCommit(() => take(row));
      return row;
    },
    async change(brandId, change, seen) {
      await database.transaction(async (tx) => {
        requireUnchanged(seen, (await store.lock(tx, brandId)).settings);
        await store.write(tx, brandId, change);
      });
      push.toVisitors({ brandId }, 'brand_changed', {});
      return known(states.get(brandId));
    },
  };
  return store;
}
