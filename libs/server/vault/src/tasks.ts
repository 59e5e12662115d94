import type { Db } from '@pavilion/database';
import { tablesOf } from './tables';

/**
 * What a node must do before it serves the database: `seal` the secrets that an earlier version kept in the clear,
 * or `retire` the live ones, which a restore has made known or a lost key unreadable.
 */
export type VaultTask = 'seal' | 'retire';

export async function addVaultTask(db: Db, task: VaultTask): Promise<void> {
  await tablesOf(db)
    .insertInto('vault_tasks')
    .values({ name: task })
    .onConflict((due) => due.doNothing())
    .execute();
}

/** True if the task is due: do it in the same transaction. Another node waits here, and then finds it done. */
export async function takeVaultTask(db: Db, task: VaultTask): Promise<boolean> {
  const taking = tablesOf(db).deleteFrom('vault_tasks').where('name', '=', task).returningAll();
  return Boolean(await taking.executeTakeFirst());
}

export async function isVaultTaskDue(db: Db, task: VaultTask): Promise<boolean> {
  const due = tablesOf(db).selectFrom('vault_tasks').where('name', '=', task).selectAll();
  return Boolean(await due.executeTakeFirst());
}
