import type { MarketKind } from '@pavilion/contract/matches';
import { anyOf, type Db, rowsOf, unnest } from '@pavilion/database';
import { add, type Amount, ZERO } from '@pavilion/money';
import type { Pool } from '@pavilion/push';
import { sql } from 'kysely';
import { lockMarkets, undecidedOf, withIds } from '../markets/market-store';
import { fromStoredPosition, holdIn, type StoredPosition } from '../positions/position';
import type { Batch } from './batch';
import type { BookCache } from './book-cache';
import { IS_WAITING, readCashOuts } from './cash-out-store';
import { type Command, marketIdsOf, type Staker } from './commands';
import { MarketDraft } from './market-draft';
import { CROSSING, HOUSE } from './order';
import type { Reach } from './reach';

type Drafts = ReadonlyMap<number, MarketDraft>;

export async function lockDrafts(
  db: Db,
  cache: BookCache,
  commands: readonly Command[],
  skipsLocked: boolean,
): Promise<Drafts> {
  const drafts = new Map<number, MarketDraft>();
  const rows = await lockMarkets(db, withIds([...new Set(commands.flatMap(marketIdsOf))]), { skipsLocked });
  for (const row of rows) drafts.set(row.id, new MarketDraft(row, await cache.current(db, row)));

  const waiting = rows.filter(({ cashOutsWaiting }) => cashOutsWaiting > 0).map(({ id }) => id);
  const cashOuts =
    waiting.length === 0 ? [] : await readCashOuts(db, IS_WAITING.and('market_id', '=', anyOf(waiting)));
  for (const cashOut of cashOuts) drafts.get(cashOut.marketId)?.waitingCashOuts.add(cashOut);
  return drafts;
}

/** Reads the positions that the cached books lack. */
export async function loadPositions(db: Db, reach: Reach, stakers: readonly Staker[]): Promise<void> {
  const missing: { draft: MarketDraft; playerId: number }[] = [];
  for (const [draft, reached] of reach) {
    const { row, live } = draft;
    // A limit on liability counts a staker's positions in all the markets of the match.
    const limited = row.limits.maxLiability === undefined ? [] : stakers.map(({ playerId }) => playerId);
    for (const playerId of [CROSSING, HOUSE, ...reached, ...limited]) {
      // A market that never had an order has no positions, and most of a feed's fancy markets are such.
      if (row.seq > 0 && !live.loadedPlayers.has(playerId)) missing.push({ draft, playerId });
      live.loadedPlayers.add(playerId);
    }
  }
  if (missing.length === 0) return;
  const given = unnest(missing, {
    market_id: ['int', (m) => m.draft.row.id],
    player_id: ['int', (m) => m.playerId],
  });
  const rows = await rowsOf(
    db,
    sql<{ marketId: number; playerId: number; pool: Pool; runners: StoredPosition }>`
      select market_id as "marketId", player_id as "playerId", pool, runners from ${given}, lateral (
        select pool, runners from positions where market_id = given.market_id and player_id = given.player_id offset 0) as found`,
  );
  const drafts = new Map(missing.map(({ draft }) => [draft.row.id, draft]));
  for (const row of rows) drafts.get(row.marketId)?.loadPosition(row, fromStoredPosition(row.runners));
}

/** Call with the stakers' wallets locked, which keeps their holds in other markets still. */
export async function loadHoldsElsewhere(
  db: Db,
  drafts: Drafts,
  stakers: readonly Staker[],
): Promise<Batch['heldElsewhere']> {
  const limited = [...drafts.values()]
    .filter(({ row }) => row.limits.maxLiability !== undefined)
    .map(({ row }) => row.gameId);
  const held = new Map<string, Amount>();
  if (limited.length > 0 && stakers.length > 0) {
    const rows = await rowsOf(
      db,
      sql<{ playerId: number; gameId: number; kind: MarketKind; runners: StoredPosition }>`
        select player_id as "playerId", match_id as "gameId", kind, runners
        from (select id, match_id, kind from markets where ${undecidedOf(limited)} and not ${withIds([...drafts.keys()])}) as others
        join positions on market_id = id and player_id = any(${stakers.map(({ playerId }) => playerId)}::int[])`,
    );
    for (const { playerId, gameId, kind, runners } of rows) {
      const key = `${playerId} ${gameId}`;
      held.set(key, add(held.get(key) ?? ZERO, holdIn(kind, fromStoredPosition(runners))));
    }
  }
  return (playerId, gameId) => held.get(`${playerId} ${gameId}`) ?? ZERO;
}

function mostIdsOf(command: Command, drafts: Drafts): number {
  if (command.kind === 'steer')
    return command.markets.reduce((count, { quotes = [] }) => count + quotes.length, 0);
  if (command.kind === 'cash_out') return 1 + (drafts.get(command.marketId)?.row.runners.length ?? 0);
  return command.kind === 'place' || command.kind === 'change' ? 1 : 0;
}

/** Ids for every order and cash out that the commands could make. Unused ones are just gaps. */
export async function reserveOrderIds(
  db: Db,
  commands: readonly Command[],
  drafts: Drafts,
): Promise<() => number> {
  const count = [
    ...commands.map((command) => mostIdsOf(command, drafts)),
    ...[...drafts.values()].map(({ row, waitingCashOuts }) => waitingCashOuts.size * row.runners.length),
  ].reduce((a, b) => a + b, 0);
  const ids = sql<{ id: bigint }>`select nextval('order_ids') as id from generate_series(1, ${count})`;
  const rows = count === 0 ? [] : await rowsOf(db, ids);
  let next = 0;
  return () => {
    const row = rows[next++];
    if (!row) throw new Error('The batch made more orders than it reserved ids for');
    return Number(row.id);
  };
}
