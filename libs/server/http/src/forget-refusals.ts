import { sql } from 'kysely';
import { type Db, rowsOf } from '@pavilion/database';

const REFUSAL_LIFE_MS = 2 * 86_400_000;
const BATCH = 5000;

/** A refusal changed nothing, so its key can safely be judged again. A key that succeeded is never forgotten. */
export async function forgetOldRefusals(db: Db, now: Date): Promise<void> {
  const batch = sql`
    delete from idempotency_keys where (player_id, key) in (
      select player_id, key from idempotency_keys
      where status >= 400 and created_at <= ${new Date(now.getTime() - REFUSAL_LIFE_MS)}
      limit ${BATCH} for update skip locked)
    returning 1`;
  while ((await rowsOf(db, batch)).length === BATCH);
}
