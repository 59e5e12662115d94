import { type Database, rowsOf } from '@pavilion/database';
import type { PlayerSession } from '@pavilion/http';
import DataLoader from 'dataloader';
import { sql } from 'kysely';

const MAX_TOKENS_AT_ONCE = 500;

interface StoredSession extends PlayerSession {
  readonly tokenHash: string;
  readonly lastSeenAtMs: number;
  readonly activeAtMs: number;
}

export type SessionFinder = (tokenHash: string) => Promise<StoredSession | undefined>;

/** Requests that arrive together share one query. Nothing is cached, so a token that any node revokes is refused at once. */
export function createSessionFinder({ prepared }: Database): SessionFinder {
  async function findAll(tokenHashes: readonly string[]): Promise<(StoredSession | undefined)[]> {
    const rows = await rowsOf(
      prepared,
      sql<StoredSession>`
        select token_hash as "tokenHash", session.id as "sessionId", player_id as "playerId",
          brand_id as "brandId", is_demo as "isDemo", round(date_part('epoch', last_seen_at) * 1000) as "lastSeenAtMs",
          round(date_part('epoch', active_at) * 1000) as "activeAtMs"
        from unnest(${tokenHashes}::text[]) as given(hash),
          lateral (select * from player_sessions where token_hash = hash limit 1) as session,
          lateral (select brand_id, is_demo from players where id = player_id limit 1) as player`,
    );
    const byHash = new Map(rows.map((row) => [row.tokenHash, row]));
    return tokenHashes.map((hash) => byHash.get(hash));
  }
  const loader = new DataLoader(findAll, {
    cache: false,
    maxBatchSize: MAX_TOKENS_AT_ONCE,
    batchScheduleFn: (run) => void setImmediate(run),
  });
  return (tokenHash) => loader.load(tokenHash);
}
