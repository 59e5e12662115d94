import type { BrandDefinition } from '@pavilion/contract';
import type { Database } from '@pavilion/database';
import { stateFrom } from './brand-state';
import { tablesOf } from './tables';

/** Each brand as it is published, or its draft if it never was. For a command that starts no service. */
export async function storedDefinitions(
  database: Database,
  apps: readonly BrandDefinition[],
): Promise<BrandDefinition[]> {
  const rows = await tablesOf(database.db).selectFrom('brands').selectAll().orderBy('id').execute();
  return rows.flatMap((row) => stateFrom(row, apps)?.definition ?? []);
}
