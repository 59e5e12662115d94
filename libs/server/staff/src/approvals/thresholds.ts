import type { BrandDefinition, MoneyMode } from '@pavilion/contract';
import { type BrandThreshold, DEFAULT_THRESHOLD } from '@pavilion/contract/staff';
import { type Db, saveIfUnchanged } from '@pavilion/database';
import type { StaffSession } from '@pavilion/http';
import { type Amount, amountToNumber, wholeUnits } from '@pavilion/money';
import type { Platform } from '@pavilion/ports';
import { approvalsWhere, approversOf, ask, endPending, sign } from './requests';
import { type ApprovalRow, tablesOf } from './tables';

export const inFigures = (amount: Amount): string => amountToNumber(amount).toLocaleString('en');

export async function thresholdOf(db: Db, brandId: string, moneyMode: MoneyMode): Promise<Amount> {
  const stored = await tablesOf(db)
    .selectFrom('approval_thresholds')
    .select('threshold')
    .where('brand_id', '=', brandId)
    .executeTakeFirst();
  return stored?.threshold ?? wholeUnits(DEFAULT_THRESHOLD[moneyMode]);
}

export async function describeThreshold(db: Db, { id, moneyMode }: BrandDefinition): Promise<BrandThreshold> {
  const asked = await approvalsWhere(db, {
    status: 'pending',
    kind: 'threshold',
    brand_id: id,
  }).executeTakeFirst();
  return {
    brandId: id,
    threshold: amountToNumber(await thresholdOf(db, id, moneyMode)),
    asked: asked ? { approvalId: asked.id, threshold: amountToNumber(asked.amount) } : null,
    approvers: (await approversOf(db, id)).length,
  };
}

async function store(db: Db, brandId: string, threshold: Amount): Promise<void> {
  await tablesOf(db)
    .insertInto('approval_thresholds')
    .values({ brand_id: brandId, threshold })
    .onConflict((conflict) => conflict.column('brand_id').doUpdateSet({ threshold }))
    .execute();
}

const lockNameOf = (brandId: string): string => `threshold:${brandId}`;

/** A lower one applies at once. A higher one weakens the guard, so it needs a second person itself. */
export function setThreshold(
  { database, clock }: Platform,
  staff: StaffSession,
  brand: BrandDefinition,
  { threshold, seen }: { threshold: number; seen?: { threshold: number } },
): Promise<BrandThreshold> {
  const read = (db: Db): Promise<BrandThreshold> => describeThreshold(db, brand);
  return saveIfUnchanged(database, { name: lockNameOf(brand.id), seen, read }, async (db) => {
    const [amount, before] = [wholeUnits(threshold), await thresholdOf(db, brand.id, brand.moneyMode)];
    const which = { kind: 'threshold', brand_id: brand.id } as const;
    await endPending(db, which, { status: 'lapsed', decided_at: clock.date() });
    const cause = `It raises the threshold from ${inFigures(before)}.`;
    if (amount > before) await ask(db, staff, { ...which, amount, cause }, clock.date());
    else await store(db, brand.id, amount);
    return read(db);
  });
}

export function raiseThreshold(
  { database, clock }: Platform,
  staff: StaffSession,
  { id, brand_id, amount }: ApprovalRow,
): Promise<void> {
  const unseen = { name: lockNameOf(brand_id), seen: undefined, read: () => Promise.resolve({}) };
  return saveIfUnchanged(database, unseen, async (db) => {
    await sign(db, staff, id, clock.date());
    await store(db, brand_id, amount);
  });
}
