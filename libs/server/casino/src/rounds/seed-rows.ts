import { type Db, rowsOf } from '@pavilion/database';
import type { Vault } from '@pavilion/vault';
import { sql } from 'kysely';
import { seedsLabel } from '../secrets/labels';

const PAIRS_AT_ONCE = 2000;

export interface PairRow {
  readonly id: bigint;
  readonly playerId: number;
  readonly serverSeedHash: string;
  readonly clientSeed: string;
  readonly nonce: number;
  /** Null once the pair is out of use. */
  readonly sealedSeeds: string | null;
  /** Null while the pair is in use, and for ever if its key was lost. */
  readonly serverSeed: string | null;
}

export interface ServerSeeds {
  readonly serverSeed: string;
  readonly nextServerSeed: string;
}

export const PAIR_COLUMNS = sql`
  s.id, s.player_id as "playerId", server_seed_hash as "serverSeedHash", client_seed as "clientSeed",
  next_nonce as nonce, sealed_seeds as "sealedSeeds", server_seed as "serverSeed"`;

type Owner = Pick<PairRow, 'playerId' | 'serverSeedHash'>;

export const sealSeeds = (vault: Vault, { playerId, serverSeedHash }: Owner, seeds: ServerSeeds): string =>
  vault.sealText(JSON.stringify(seeds), seedsLabel(playerId, serverSeedHash));

export function unsealSeeds(
  vault: Vault,
  { id, playerId, serverSeedHash, sealedSeeds }: PairRow,
): ServerSeeds {
  if (sealedSeeds === null) throw new Error(`The seed pair ${id} is not in use`);
  return JSON.parse(vault.unsealText(sealedSeeds, seedsLabel(playerId, serverSeedHash))) as ServerSeeds;
}

type LivePair = PairRow & { readonly nextServerSeed: string | null };

/** Every player's pair in use, a page at a time. Only an earlier version's rows have a `nextServerSeed`. */
export async function* livePairs(db: Db): AsyncGenerator<LivePair[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const pairs: LivePair[] = await rowsOf(
      db,
      sql<LivePair>`
        select ${PAIR_COLUMNS}, next_server_seed as "nextServerSeed" from casino_seeds s
        where revealed_at is null and player_id > ${after} order by player_id limit ${PAIRS_AT_ONCE}`,
    );
    if (pairs.length > 0) yield pairs;
    after = pairs.at(-1)?.playerId;
  }
}
