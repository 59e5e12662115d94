import { sql } from 'kysely';
import { type Db, rowsOf } from '@pavilion/database';

/**
 * What a node must do before it serves the database: `seal` the secrets that an earlier version kept in the clear,
 * or `retire` the live ones, which a restore has made known or a lost key unreadable.
 */
export type VaultTask = 'seal' | 'retire';

export async function addVaultTask(db: Db, task: VaultTask): Promise<void> {
  await sql`insert into vault_tasks values (${task}) on conflict do nothing`.execute(db);
}

/** True if the task is due: do it in the same transaction. Another node waits here, and then finds it done. */
export async function takeVaultTask(db: Db, task: VaultTask): Promise<boolean> {
  return (await rowsOf(db, sql`delete from vault_tasks where name = ${task} returning 1`)).length > 0;
}

export async function isVaultTaskDue(db: Db, task: VaultTask): Promise<boolean> {
  return (await rowsOf(db, sql`select 1 from vault_tasks where name = ${task}`)).length > 0;
}
