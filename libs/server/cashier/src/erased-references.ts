import type { MoneyMode } from '@pavilion/contract';
import { anyOf, type Db } from '@pavilion/database';
import { paddingsOf } from '@pavilion/money/payments';
import type { Platform } from '@pavilion/ports';
import { type RequestRow, tablesOf } from './tables';

const markOf = ({ vault }: Platform, reference: string, moneyMode: MoneyMode): string =>
  vault.fingerprint(reference, `${moneyMode} reference`);

export async function keepAsUsed(
  platform: Platform,
  db: Db,
  { reference, money_mode }: RequestRow,
): Promise<void> {
  if (reference === null) return;
  await tablesOf(db)
    .insertInto('erased_references')
    .values({ mark: markOf(platform, reference, money_mode) })
    .onConflict((known) => known.doNothing())
    .execute();
}

export async function wasErased(
  platform: Platform,
  db: Db,
  reference: string,
  moneyMode: MoneyMode,
): Promise<boolean> {
  const marks = paddingsOf(reference).map((padded) => markOf(platform, padded, moneyMode));
  const used = tablesOf(db).selectFrom('erased_references').select('mark').where('mark', '=', anyOf(marks));
  return (await used.execute()).length > 0;
}
