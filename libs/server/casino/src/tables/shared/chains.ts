import type { HashChain } from '@pavilion/contract/casino';
import { type Db, rowsOf } from '@pavilion/database';
import { type ChainLink, earlierHash } from '@pavilion/fairness';
import type { Platform } from '@pavilion/ports';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';
import { chainLabel } from '../../secrets/labels';

/** Short enough to work each hash out afresh, here and in a player's browser. */
const CHAIN_LENGTH = 2000;
const LISTED_CHAINS = 20;

type Sources = Pick<Platform, 'clock' | 'random' | 'vault'>;

interface Chain {
  id: number;
  sealed_secret: string;
  end_hash: string;
  length: number;
  salt: string;
}

export interface Place {
  readonly chainId: number;
  /** From 1. */
  readonly position: number;
}

const linkAt = (
  { vault }: Sources,
  { id, sealed_secret, end_hash, length, salt }: Chain,
  position: number,
): Place & ChainLink => ({
  chainId: id,
  position,
  hash: earlierHash(vault.unsealText(sealed_secret, chainLabel(end_hash)), length - position, sha256),
  salt,
});

/** Sees to it that the game has a chain in waiting: one whose end is public and which has no salt yet. */
export async function publishNextChain(
  db: Db,
  { clock, random, vault }: Sources,
  gameId: string,
): Promise<void> {
  const waiting = await rowsOf(
    db,
    sql`select 1 from shared_chains where game_id = ${gameId} and salt is null`,
  );
  if (waiting.length > 0) return;
  const secret = random.bytes(32).toString('hex');
  const end = earlierHash(secret, CHAIN_LENGTH, sha256);
  await sql`
    insert into shared_chains (game_id, sealed_secret, length, end_hash, published_at)
    values (${gameId}, ${vault.sealText(secret, chainLabel(end))}, ${CHAIN_LENGTH}, ${end}, ${clock.date()})
    on conflict do nothing`.execute(db);
}

/** Null if no chain was waiting. One is then, and may be salted once this transaction has made it public. */
export async function linkAfter(
  db: Db,
  sources: Sources,
  gameId: string,
  last: Place | undefined,
): Promise<(Place & ChainLink) | null> {
  if (last) {
    const [chain] = await rowsOf(
      db,
      sql<Chain>`select * from shared_chains where id = ${last.chainId} and sealed_secret is not null`,
    );
    if (chain && last.position < chain.length) return linkAt(sources, chain, last.position + 1);
  }
  const [fresh] = await rowsOf(
    db,
    sql<Chain>`
      update shared_chains set salt = ${sources.random.bytes(16).toString('hex')}, salted_at = ${sources.clock.date()}
      where game_id = ${gameId} and salt is null returning *`,
  );
  await publishNextChain(db, sources, gameId);
  return fresh ? linkAt(sources, fresh, 1) : null;
}

export async function listChains(db: Db, gameId: string): Promise<HashChain[]> {
  const rows = await rowsOf(
    db,
    sql<Pick<HashChain, 'end' | 'length' | 'salt'> & { publishedAt: Date; saltedAt: Date | null }>`
      select end_hash as "end", length, salt, published_at as "publishedAt", salted_at as "saltedAt"
      from shared_chains where game_id = ${gameId} order by id desc limit ${LISTED_CHAINS}`,
  );
  return rows.map((row) => ({
    ...row,
    publishedAt: row.publishedAt.toISOString(),
    saltedAt: row.saltedAt?.toISOString() ?? null,
  }));
}
