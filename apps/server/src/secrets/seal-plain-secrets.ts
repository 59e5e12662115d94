import type { Db } from '@pavilion/database';
import { takeVaultTask, type Vault } from '@pavilion/vault';
import { AREAS } from '../areas';

/** Seals what an earlier version kept in the clear, once. `db` must be a transaction. */
export async function sealPlainSecrets(db: Db, vault: Vault): Promise<void> {
  if (!(await takeVaultTask(db, 'seal'))) return;
  for (const area of Object.values(AREAS)) await area.sealPlainSecrets?.(db, vault);
}
