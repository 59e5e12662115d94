import { type Db, rowsOf, unnest } from '@pavilion/database';
import type { Vault } from '@pavilion/vault';
import { sql } from 'kysely';
import { livePairs, sealSeeds } from '../rounds/seed-rows';
import { chainLabel, roundLabel } from './labels';

async function sealPairs(db: Db, vault: Vault): Promise<void> {
  for await (const pairs of livePairs(db)) {
    const given = unnest(pairs, {
      id: ['bigint', ({ id }) => id],
      sealed: [
        'text',
        (pair) =>
          pair.serverSeed &&
          pair.nextServerSeed &&
          sealSeeds(vault, pair, { serverSeed: pair.serverSeed, nextServerSeed: pair.nextServerSeed }),
      ],
    });
    await sql`
      update casino_seeds s set sealed_seeds = given.sealed, server_seed = null
      from ${given} where s.id = given.id and given.sealed is not null`.execute(db);
  }
  // A revealed pair's next seed is the live seed of the pair after it.
  await sql`update casino_seeds set next_server_seed = null where next_server_seed is not null`.execute(db);
}

async function sealChains(db: Db, vault: Vault): Promise<void> {
  const chains = await rowsOf(
    db,
    sql<{ id: number; secret: string; end_hash: string }>`
      select id, secret, end_hash from shared_chains where secret is not null`,
  );
  const given = unnest(chains, {
    id: ['int', ({ id }) => id],
    sealed: ['text', (chain) => vault.sealText(chain.secret, chainLabel(chain.end_hash))],
  });
  await sql`
    update shared_chains c set sealed_secret = given.sealed, secret = null
    from ${given} where c.id = given.id`.execute(db);
}

async function sealRounds(db: Db, vault: Vault): Promise<void> {
  const rounds = await rowsOf(
    db,
    sql<{ game_id: string; number: number; hash: string }>`
      select game_id, number, hash from shared_rounds where phase <> 'over' and hash is not null`,
  );
  for (const { game_id, number, hash } of rounds)
    await sql`
      update shared_rounds
      set sealed_hash = ${vault.sealText(hash, roundLabel(game_id, number))}, hash = null, result = null, ends_at = null
      where game_id = ${game_id} and number = ${number}`.execute(db);
}

/** Seals the live secrets that an earlier version stored in the clear. Play goes on from them. */
export async function sealCasinoSecrets(db: Db, vault: Vault): Promise<void> {
  await sealPairs(db, vault);
  await sealChains(db, vault);
  await sealRounds(db, vault);
}
