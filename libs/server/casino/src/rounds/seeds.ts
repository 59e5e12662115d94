import type { RoundProof, SeedPair } from '@pavilion/contract/casino';
import { type Db, rowsOf } from '@pavilion/database';
import { type Seeds, sha256Hex } from '@pavilion/fairness';
import type { Platform } from '@pavilion/ports';
import type { Random } from '@pavilion/runtime';
import { sql } from 'kysely';
import { PAIR_COLUMNS, type PairRow, sealSeeds, type ServerSeeds, unsealSeeds } from './seed-rows';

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
  const serverSeedHash = sha256Hex(serverSeed);
  const [row] = await rowsOf(
    db,
    sql<PairRow>`
      insert into casino_seeds as s (player_id, sealed_seeds, server_seed_hash, client_seed)
      values (${playerId}, ${sealSeeds(vault, { playerId, serverSeedHash }, seeds)}, ${serverSeedHash}, ${clientSeed})
      returning ${PAIR_COLUMNS}`,
  );
  return { ...(row as PairRow), ...seeds };
}

/** The pair in use, and the one before it. One is made at first need, and after a restore has retired the last. */
async function latestPairs(db: Db, platform: Platform, playerId: number): Promise<[ActivePair, PairRow?]> {
  const { random, vault } = platform;
  const [latest, previous] = await rowsOf(
    db,
    sql<PairRow>`select ${PAIR_COLUMNS} from casino_seeds s where player_id = ${playerId} order by id desc limit 2`,
  );
  if (latest?.sealedSeeds) return [{ ...latest, ...unsealSeeds(vault, latest) }, previous];
  const serverSeed = newServerSeed(random);
  const clientSeed = latest?.clientSeed ?? random.bytes(8).toString('hex');
  return [await startPair(db, platform, playerId, serverSeed, clientSeed), latest];
}

const describe = (active: ActivePair, previous?: PairRow): SeedPair => ({
  serverSeedHash: active.serverSeedHash,
  clientSeed: active.clientSeed,
  nonce: active.nonce,
  nextServerSeedHash: sha256Hex(active.nextServerSeed),
  previous: previous?.serverSeed
    ? {
        serverSeed: previous.serverSeed,
        serverSeedHash: previous.serverSeedHash,
        clientSeed: previous.clientSeed,
        rounds: previous.nonce,
      }
    : null,
});

export const seedPairOf = async (db: Db, platform: Platform, playerId: number): Promise<SeedPair> =>
  describe(...(await latestPairs(db, platform, playerId)));

export async function rotateSeeds(
  db: Db,
  platform: Platform,
  playerId: number,
  clientSeed?: string,
): Promise<SeedPair> {
  const [old] = await latestPairs(db, platform, playerId);
  await sql`
    update casino_seeds set revealed_at = ${platform.clock.date()}, server_seed = ${old.serverSeed}, sealed_seeds = null
    where id = ${old.id}`.execute(db);
  return describe(
    await startPair(db, platform, playerId, old.nextServerSeed, clientSeed ?? old.clientSeed),
    old,
  );
}

export interface Draw {
  readonly seeds: Seeds;
  readonly seedId: bigint;
  readonly nonce: number;
  readonly proof: RoundProof;
}

/** Uses up the next nonce. */
export async function nextDraw(db: Db, platform: Platform, playerId: number): Promise<Draw> {
  const [seeds] = await latestPairs(db, platform, playerId);
  const { id, serverSeedHash, clientSeed, nonce } = seeds;
  await sql`update casino_seeds set next_nonce = next_nonce + 1 where id = ${id}`.execute(db);
  return {
    seeds,
    seedId: id,
    nonce,
    proof: { kind: 'seeds', serverSeedHash, serverSeed: null, clientSeed, nonce },
  };
}

export async function seedsOfRound(db: Db, { vault }: Platform, roundId: bigint): Promise<Seeds> {
  const [pair] = await rowsOf(
    db,
    sql<PairRow & { roundNonce: number }>`
      select ${PAIR_COLUMNS}, r.nonce as "roundNonce"
      from casino_rounds r join casino_seeds s on s.id = seed_id where r.id = ${roundId}`,
  );
  if (!pair) throw new Error(`Round ${roundId} has no seeds`);
  return {
    serverSeed: unsealSeeds(vault, pair).serverSeed,
    clientSeed: pair.clientSeed,
    nonce: pair.roundNonce,
  };
}
