import { type Db, type Transaction, unnest } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import type { Vault } from '@pavilion/vault';
import { type NotNull, sql } from 'kysely';
import { markEvent } from '../settlement/results';
import { tablesOf } from '../tables';
import { drawSeeds, sealSeed } from './draws';
import { eventNamed } from './schedule';

/** Seals the seeds that an earlier version stored in the clear, but for those of settled events. */
export async function sealDrawSeeds(db: Db, vault: Vault): Promise<void> {
  const draws = await tablesOf(db)
    .selectFrom('sportsbook_draws')
    .select(['event_key', 'seed'])
    .where('seed', 'is not', null)
    .where((eb) => eb('due_at', 'is not', null).or('has_bets', '=', false))
    .$narrowType<{ seed: NotNull }>()
    .execute();
  const given = unnest(draws, {
    event_key: ['text', (draw) => draw.event_key],
    sealed: ['text', (draw) => sealSeed(vault, draw.event_key, draw.seed)],
  });
  await sql`
    update sportsbook_draws d set sealed_seed = given.sealed, seed = null
    from ${given} where d.event_key = given.event_key`.execute(db);
}

/** Voids every open leg on a simulated event: players may have watched it end since the backup was made. */
export async function retireDraws(platform: Platform, tx: Transaction): Promise<void> {
  const db = tablesOf(tx.db);
  await db.deleteFrom('sportsbook_draws').where('has_bets', '=', false).execute();
  const open = await db
    .selectFrom('sportsbook_draws')
    .select('event_key')
    .where('due_at', 'is not', null)
    .execute();
  for (const { event_key } of open) await markEvent(tx, eventNamed(event_key));
  const drawn = await db
    .updateTable('sportsbook_draws')
    .set({ sealed_seed: null })
    .where('sealed_seed', 'is not', null)
    .returning('event_key')
    .execute();
  const events = drawn.map(({ event_key }) => eventNamed(event_key));
  // Drawn again at once, because an event with no seed takes bets.
  await drawSeeds(platform, tx.db, events);
}
