import type { RoundProof, SeedPair } from '@pavilion/contract/casino';
import type { Db } from '@pavilion/database';
import { type Seeds, sha256Hex } from '@pavilion/fairness';
import type { Platform } from '@pavilion/ports';
import { AppError, type Random } from '@pavilion/runtime';
import { tablesOf } from '../tables';
import { type PairRow, sealSeeds, type ServerSeeds, unsealSeeds } from './seed-rows';

// Whatever writes a player's seeds holds their wallet's lock, which puts bets and rotations in one order.

type ActivePair = PairRow & ServerSeeds;

const newServerSeed = (random: Random): string => random.bytes(32).toString('hex');

async function startPair(
  db: Db,
  { random, vault }: Platform,
  playerId: number,
  serverSeed: string,
  clientSeed: string,
): Promise<ActivePair> {
  const seeds = { serverSeed, nextServerSeed: newServerSeed(random) };
  const owner = { player_id: playerId, server_seed_hash: sha256Hex(serverSeed) };
  const row = await tablesOf(db)
    .insertInto('casino_seeds')
    .values({ ...owner, sealed_seeds: sealSeeds(vault, owner, seeds), client_seed: clientSeed })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...row, ...seeds };
}

/** The pair in use, and the one before it. One is made at first need, and after a restore has retired the last. */
async function latestPairs(db: Db, platform: Platform, playerId: number): Promise<[ActivePair, PairRow?]> {
  const { random, vault } = platform;
  const [latest, previous] = await tablesOf(db)
    .selectFrom('casino_seeds')
    .selectAll()
    .where('player_id', '=', playerId)
    .orderBy('id', 'desc')
    .limit(2)
    .execute();
  if (latest?.sealed_seeds) return [{ ...latest, ...unsealSeeds(vault, latest) }, previous];
  const serverSeed = newServerSeed(random);
  const clientSeed = latest?.client_seed ?? random.bytes(8).toString('hex');
  return [await startPair(db, platform, playerId, serverSeed, clientSeed), latest];
}

const describe = (active: ActivePair, previous?: PairRow): SeedPair => ({
  serverSeedHash: active.server_seed_hash,
  clientSeed: active.client_seed,
  nonce: active.next_nonce,
  nextServerSeedHash: sha256Hex(active.nextServerSeed),
  previous: previous?.server_seed
    ? {
        serverSeed: previous.server_seed,
        serverSeedHash: previous.server_seed_hash,
        clientSeed: previous.client_seed,
        rounds: previous.next_nonce,
      }
    : null,
});

export const seedPairOf = async (db: Db, platform: Platform, playerId: number): Promise<SeedPair> =>
  describe(...(await latestPairs(db, platform, playerId)));

export async function rotateSeeds(
  db: Db,
  platform: Platform,
  playerId: number,
  { clientSeed, nextServerSeedHash }: { clientSeed?: string; nextServerSeedHash?: string },
): Promise<SeedPair> {
  const [old] = await latestPairs(db, platform, playerId);
  if (nextServerSeedHash !== undefined && nextServerSeedHash !== sha256Hex(old.nextServerSeed))
    throw new AppError('SEEDS_MOVED_ON');
  await tablesOf(db)
    .updateTable('casino_seeds')
    .set({ revealed_at: platform.clock.date(), server_seed: old.serverSeed, sealed_seeds: null })
    .where('id', '=', old.id)
    .execute();
  const fresh = await startPair(db, platform, playerId, old.nextServerSeed, clientSeed ?? old.client_seed);
  return describe(fresh, { ...old, server_seed: old.serverSeed });
}

export interface Draw {
  readonly seeds: Seeds;
  readonly seedId: bigint;
  readonly proof: RoundProof;
}

/** Uses up the next nonce. */
export async function nextDraw(db: Db, platform: Platform, playerId: number): Promise<Draw> {
  const [pair] = await latestPairs(db, platform, playerId);
  const { id, serverSeed, client_seed: clientSeed, next_nonce: nonce } = pair;
  await tablesOf(db)
    .updateTable('casino_seeds')
    .set('next_nonce', (eb) => eb('next_nonce', '+', 1))
    .where('id', '=', id)
    .execute();
  return {
    seeds: { serverSeed, clientSeed, nonce },
    seedId: id,
    proof: { kind: 'seeds', serverSeedHash: pair.server_seed_hash, serverSeed: null, clientSeed, nonce },
  };
}

export async function seedsOfRound(db: Db, { vault }: Platform, roundId: bigint): Promise<Seeds> {
  const pair = await tablesOf(db)
    .selectFrom('casino_rounds as r')
    .innerJoin('casino_seeds as s', 's.id', 'seed_id')
    .selectAll('s')
    .select((eb) => eb.ref('nonce').$notNull().as('nonce'))
    .where('r.id', '=', roundId)
    .executeTakeFirstOrThrow();
  return { serverSeed: unsealSeeds(vault, pair).serverSeed, clientSeed: pair.client_seed, nonce: pair.nonce };
}
