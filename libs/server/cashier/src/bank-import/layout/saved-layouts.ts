import { type BankLayout, MAX_BANK_LAYOUTS, type SavedBankLayout } from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../../context';
import { type LayoutRow, tablesOf } from '../../tables';
import { MONEY_ROLES } from './headings';

const EVERY_BRAND = '';

const refuse = (cause: string): AppError => new AppError('BANK_LAYOUT_REFUSED', { cause });

export const toSavedLayout = (row: LayoutRow): SavedBankLayout => ({
  id: row.id,
  name: row.name,
  brandId: row.brand_id === EVERY_BRAND ? null : row.brand_id,
  savedBy: row.saved_by,
  savedAt: row.saved_at.toISOString(),
});

/** The best first: for one brand its own, for several the one of every brand, and then the latest. */
export async function findLayouts(
  db: Db,
  brandIds: readonly string[] | null,
  signatures?: readonly string[],
): Promise<LayoutRow[]> {
  let query = tablesOf(db).selectFrom('bank_layouts').selectAll();
  if (brandIds) query = query.where('brand_id', 'in', [EVERY_BRAND, ...brandIds]);
  if (signatures) query = query.where('signature', 'in', signatures);
  return query
    .orderBy((row) => row('brand_id', '=', EVERY_BRAND), brandIds?.length === 1 ? 'asc' : 'desc')
    .orderBy('saved_at', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

export const listLayouts = async (db: Db, brandIds: readonly string[] | null): Promise<SavedBankLayout[]> =>
  (await findLayouts(db, brandIds)).map(toSavedLayout).sort((a, b) => a.name.localeCompare(b.name));

function requireScope(staff: StaffSession, brandId: string): void {
  if (brandId !== EVERY_BRAND) requireBrand(staff, brandId);
  else if (staff.brandIds !== null)
    throw refuse('Only staff of every brand can change a layout of every brand.');
}

/** It takes the place of the brand's layout for the same headings, so saving twice saves once. */
export async function saveLayout(
  { platform, brands }: CashierContext,
  staff: StaffSession,
  {
    brandId = EVERY_BRAND,
    name,
    signature,
    layout,
  }: { brandId?: string; name: string; signature: string; layout: BankLayout },
): Promise<SavedBankLayout> {
  requireScope(staff, brandId);
  if (brandId !== EVERY_BRAND && !brands.get(brandId)) throw new AppError('NOT_FOUND');
  if (!layout.roles.some((role) => MONEY_ROLES.includes(role)))
    throw refuse('Say which column holds the money.');

  const layouts = tablesOf(platform.database.db);
  const others = await layouts
    .selectFrom('bank_layouts')
    .select('name')
    .where('brand_id', '=', brandId)
    .where('signature', '<>', signature)
    .execute();
  if (others.length >= MAX_BANK_LAYOUTS)
    throw refuse(`A brand can have ${MAX_BANK_LAYOUTS} layouts. Remove one first.`);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw refuse('A layout for other columns has this name. Choose another.');

  const saved = { name, layout, saved_by: staff.username, saved_at: platform.clock.date() };
  const row = await layouts
    .insertInto('bank_layouts')
    .values({ ...saved, brand_id: brandId, signature })
    .onConflict((conflict) => conflict.columns(['signature', 'brand_id']).doUpdateSet(saved))
    .returningAll()
    .executeTakeFirstOrThrow();
  return toSavedLayout(row);
}

export async function removeLayout(db: Db, staff: StaffSession, id: number): Promise<SavedBankLayout> {
  const row = await tablesOf(db)
    .selectFrom('bank_layouts')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw new AppError('NOT_FOUND');
  requireScope(staff, row.brand_id);
  await tablesOf(db).deleteFrom('bank_layouts').where('id', '=', id).execute();
  return toSavedLayout(row);
}
