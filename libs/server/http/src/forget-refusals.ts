import { DAY_MS } from '@pavilion/contract';
import { sql } from 'kysely';
import type { Db } from '@pavilion/database';
import { tablesOf } from './tables';

const REFUSAL_LIFE_MS = 2 * DAY_MS;
const BATCH = 5000;

/** A refusal changed nothing, so its key can safely be judged again. A key that succeeded is never forgotten. */
export async function forgetOldRefusals(db: Db, now: Date): Promise<void> {
  const old = tablesOf(db)
    .selectFrom('idempotency_keys')
    .select(['player_id', 'key'])
    .where('status', '>=', sql.lit(400))
    .where('created_at', '<=', new Date(now.getTime() - REFUSAL_LIFE_MS))
    .limit(BATCH)
    .forUpdate()
    .skipLocked();
  const batch = tablesOf(db)
    .deleteFrom('idempotency_keys')
    .where(sql`(player_id, key)`, 'in', old);
  while ((await batch.returning('status').execute()).length === BATCH);
}
