import type { HashChain } from '@pavilion/contract/casino';
import type { Db } from '@pavilion/database';
import { type ChainLink, earlierHash } from '@pavilion/fairness';
import type { Platform } from '@pavilion/ports';
import { sha256 } from '@pavilion/vault';
import type { Selectable } from 'kysely';
import { chainLabel } from '../secrets/labels';
import { type Tables, tablesOf } from '../tables';

/** Short enough to work each hash out afresh, here and in a player's browser. */
const CHAIN_LENGTH = 2000;
const LISTED_CHAINS = 20;

type Sources = Pick<Platform, 'clock' | 'random' | 'vault'>;

type Chain = Selectable<Tables['shared_chains']>;

export interface Place {
  readonly chainId: number;
  /** From 1. */
  readonly position: number;
}

/** Null beyond the chain's length, and for a chain that is retired. */
function linkAt({ vault }: Sources, chain: Chain | undefined, position: number): (Place & ChainLink) | null {
  if (!chain?.sealed_secret || !chain.salt || position > chain.length) return null;
  const secret = vault.unsealText(chain.sealed_secret, chainLabel(chain.end_hash));
  const hash = earlierHash(secret, chain.length - position, sha256);
  return { chainId: chain.id, position, hash, salt: chain.salt };
}

/** Sees to it that the game has a chain in waiting: one whose end is public and which has no salt yet. */
export async function publishNextChain(db: Db, sources: Sources, gameId: string): Promise<void> {
  const { clock, random, vault } = sources;
  const waiting = await tablesOf(db)
    .selectFrom('shared_chains')
    .select('id')
    .where('game_id', '=', gameId)
    .where('salt', 'is', null)
    .executeTakeFirst();
  if (waiting) return;
  const secret = random.bytes(32).toString('hex');
  const end = earlierHash(secret, CHAIN_LENGTH, sha256);
  const chain = {
    sealed_secret: vault.sealText(secret, chainLabel(end)),
    length: CHAIN_LENGTH,
    end_hash: end,
  };
  await tablesOf(db)
    .insertInto('shared_chains')
    .values({ ...chain, game_id: gameId, published_at: clock.date() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Null if no chain was waiting. One is then, and may be salted once this transaction has made it public. */
export async function linkAfter(
  db: Db,
  sources: Sources,
  gameId: string,
  last: Place | undefined,
): Promise<(Place & ChainLink) | null> {
  if (last) {
    const chain = await tablesOf(db)
      .selectFrom('shared_chains')
      .selectAll()
      .where('id', '=', last.chainId)
      .executeTakeFirst();
    const link = linkAt(sources, chain, last.position + 1);
    if (link) return link;
  }
  const fresh = await tablesOf(db)
    .updateTable('shared_chains')
    .set({ salt: sources.random.bytes(16).toString('hex'), salted_at: sources.clock.date() })
    .where('game_id', '=', gameId)
    .where('salt', 'is', null)
    .returningAll()
    .executeTakeFirst();
  await publishNextChain(db, sources, gameId);
  return linkAt(sources, fresh, 1);
}

export async function listChains(db: Db, gameId: string): Promise<HashChain[]> {
  const rows = await tablesOf(db)
    .selectFrom('shared_chains')
    .select(['end_hash as end', 'length', 'salt', 'published_at', 'salted_at'])
    .where('game_id', '=', gameId)
    .orderBy('id', 'desc')
    .limit(LISTED_CHAINS)
    .execute();
  return rows.map(({ published_at, salted_at, ...chain }) => ({
    ...chain,
    publishedAt: published_at.toISOString(),
    saltedAt: salted_at?.toISOString() ?? null,
  }));
}
