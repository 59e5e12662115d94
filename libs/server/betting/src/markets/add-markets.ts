import { rowsOf, type Transaction, unnest } from '@pavilion/database';
import type { MarketListing } from '@pavilion/ports';
import { sql } from 'kysely';
import type { BettingContext } from '../context';
import { fullAudience } from '../live/audiences';
import { tablesOf } from '../tables';
import { readMarkets, withIds } from './market-store';
import { toMarket } from './market-view';
import { poolsFor } from './pools';

/** Adds those whose key is new, unless the match is over, and returns their ids. A feed's start suspended. */
export async function addMarkets(
  { platform, brands }: BettingContext,
  tx: Transaction,
  gameId: number,
  listings: readonly MarketListing[],
  by: 'feed' | 'staff',
): Promise<number[]> {
  const match = await tablesOf(tx.db)
    .selectFrom('matches')
    .select(['phase', 'is_held as isHeld'])
    .where('id', '=', gameId)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!match || match.phase === 'finished') return [];

  const given = unnest([...listings.entries()], {
    place: ['int', ([place]) => place],
    key: ['text', ([, m]) => m.key],
    kind: ['text', ([, m]) => m.kind],
    name: ['text', ([, m]) => m.name],
    type: ['text', ([, m]) => m.type ?? null],
    params: ['jsonb', ([, m]) => m.params],
    bet_delay_ms: ['int', ([, m]) => Math.round(m.betDelayMs)],
    runners: [
      'jsonb',
      ([, m]) => m.runners.map((runner) => (typeof runner === 'string' ? { name: runner } : runner)),
    ],
  });
  const added = await rowsOf(
    tx.db,
    sql<{ id: number; isMain: boolean }>`
      insert into markets (match_id, key, kind, name, type, params, bet_delay_ms, feed_suspended, staff_suspended, in_play, is_main, runners)
      select ${gameId}, key, kind, name, type, params, bet_delay_ms, ${by === 'feed'}, ${match.isHeld}, ${match.phase === 'in_play'},
        place = 0 and not exists (select from markets where match_id = ${gameId}),
        (select coalesce(jsonb_agg(runner || jsonb_build_object('selectionId', nextval('selection_ids')) order by turn), '[]')
          from jsonb_array_elements(given.runners) with ordinality as each(runner, turn))
      from ${given} where not exists (select from markets where match_id = ${gameId} and markets.key = given.key)
      order by place on conflict (match_id, key) do nothing returning id, is_main as "isMain"`,
  );
  const ids = added.map(({ id }) => id);

  // Nobody follows a match that has only now got its first market.
  const rows =
    ids.length === 0 || added.some(({ isMain }) => isMain) ? [] : await readMarkets(tx.db, withIds(ids));
  for (const pool of rows[0] ? poolsFor(brands, rows[0].source) : []) {
    const markets = rows.map((row) => toMarket(row, pool));
    tx.afterCommit(() =>
      platform.push.toVisitors(fullAudience(pool, gameId), 'markets_added', { gameId, markets }),
    );
  }
  return ids;
}
