import { type Db, unnest } from '@pavilion/database';
import type { Vault } from '@pavilion/vault';
import { sql } from 'kysely';
import { livePairs, type PairRow, sealSeeds } from '../rounds/seed-rows';
import { updateRound } from '../shared/round-rows';
import { tablesOf } from '../tables';
import { chainLabel, roundLabel } from './labels';

async function sealPairs(db: Db, vault: Vault): Promise<void> {
  function sealedOf(pair: PairRow): string | null {
    const { server_seed: serverSeed, next_server_seed: nextServerSeed } = pair;
    return serverSeed && nextServerSeed && sealSeeds(vault, pair, { serverSeed, nextServerSeed });
  }
  for await (const pairs of livePairs(db)) {
    const given = unnest(pairs, { id: ['bigint', ({ id }) => id], sealed: ['text', sealedOf] });
    await sql`
      update casino_seeds s set sealed_seeds = given.sealed, server_seed = null
      from ${given} where s.id = given.id and given.sealed is not null`.execute(db);
  }
  // A revealed pair's next seed is the live seed of the pair after it.
  await tablesOf(db)
    .updateTable('casino_seeds')
    .set({ next_server_seed: null })
    .where('next_server_seed', 'is not', null)
    .execute();
}

async function sealChains(db: Db, vault: Vault): Promise<void> {
  const chains = await tablesOf(db)
    .selectFrom('shared_chains')
    .selectAll()
    .where('secret', 'is not', null)
    .execute();
  for (const { id, secret, end_hash } of chains)
    await tablesOf(db)
      .updateTable('shared_chains')
      .set({ sealed_secret: secret && vault.sealText(secret, chainLabel(end_hash)), secret: null })
      .where('id', '=', id)
      .execute();
}

async function sealRounds(db: Db, vault: Vault): Promise<void> {
  const rounds = await tablesOf(db)
    .selectFrom('shared_rounds')
    .selectAll()
    .where('phase', '<>', 'over')
    .where('hash', 'is not', null)
    .execute();
  for (const { game_id: gameId, number, hash } of rounds) {
    const sealed_hash = hash && vault.sealText(hash, roundLabel(gameId, number));
    await updateRound(db, { gameId, number }, { sealed_hash, hash: null, result: null, ends_at: null });
  }
}

/** Seals the live secrets that an earlier version stored in the clear. Play goes on from them. */
export async function sealCasinoSecrets(db: Db, vault: Vault): Promise<void> {
  await sealPairs(db, vault);
  await sealChains(db, vault);
  await sealRounds(db, vault);
}
