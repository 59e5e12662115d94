import type { MarketResult } from '@pavilion/contract/matches';
import { anyOf, fieldsOf, type Transaction, unnest } from '@pavilion/database';
import { recordSettledWagers, reverseSettledWagers, type SettledWager } from '@pavilion/ledger';
import { type Amount, ZERO } from '@pavilion/money';
import { type RawBuilder, sql } from 'kysely';
import { addToDailyProfits } from '../bets/daily-profits';
import type { BettingContext } from '../context';
import { HOUSE, IS_LIVE } from '../exchange/order';
import { marketReference, type MarketRow } from '../markets/market-row';
import { newsNotice } from '../news/news-notice';
import { fromStoredPosition } from '../positions/position';
import { eb, tablesOf } from '../tables';
import { type Paid, playerEntries } from './entries';
import { settlementNotice } from './notices';
import { toWager } from './wager';

/** Keeps each transaction short, so that these players' bets on other markets do not wait long. */
const PLAYERS_PER_TRANSACTION = 200;

/** Lapses what is unmatched and marks the orders settled. Returns each player's matched stakes, when the first was placed, and what lapsed. */
export async function settleOrders(
  { db }: Transaction,
  marketId: number,
  playerIds: readonly number[],
  now: Date,
): Promise<Map<number, { staked: Amount; placedAt: Date | null; lapsed: Amount | null }>> {
  const ifLive = <Value extends string>(value: Value, column: 'state' | 'lapse_reason'): RawBuilder<Value> =>
    sql`case when ${IS_LIVE} then ${value} else ${sql.ref(column)} end`;
  const lapsed = { state: ifLive('lapsed', 'state'), lapse_reason: ifLive('market_closed', 'lapse_reason') };
  const rows = await tablesOf(db)
    .with('settled', (tables) =>
      tables
        .updateTable('orders')
        .set({ ...lapsed, settled_at: now })
        .where(eb('market_id', '=', marketId).and('player_id', '=', anyOf(playerIds)))
        .returning(['player_id', 'stake', 'matched', 'placed_at', 'lapse_reason']),
    )
    .selectFrom('settled')
    .select(['player_id', eb.cast<Amount>(eb.fn.sum('matched'), 'bigint').as('staked')])
    .select(eb.fn.min('placed_at').filterWhere('matched', '>', ZERO).as('placedAt'))
    .select(
      sql<Amount | null>`(sum(stake - matched) filter (where lapse_reason = 'market_closed'))::bigint`.as(
        'lapsed',
      ),
    )
    .groupBy('player_id')
    .execute();
  return new Map(rows.map((row) => [row.player_id, row]));
}

async function markPaid(
  { db }: Transaction,
  marketId: number,
  wagers: readonly SettledWager[],
  now: Date,
): Promise<void> {
  const given = unnest(wagers, fieldsOf({ int: ['playerId'], bigint: ['result', 'commission', 'staked'] }));
  // The list of players is given twice, or a hash join would read all of the market's positions for each few.
  await sql`
    update positions set result = given.result, commission = given.commission, staked = given.staked, settled_at = ${now}
    from ${given} where market_id = ${marketId} and positions.player_id = given.player_id
      and positions.player_id = any(${wagers.map(({ playerId }) => playerId)}::int[])`.execute(db);
}

/** Pays the next players of a closed market whose row is locked. Returns how many. */
export async function settleNextPlayers(
  context: BettingContext,
  tx: Transaction,
  market: MarketRow,
  result: MarketResult,
): Promise<number> {
  const { ledger, brands, notifier, platform } = context;
  const positions = await tablesOf(tx.db)
    .selectFrom('positions')
    .select(['player_id as playerId', 'runners', 'earlier_result', 'earlier_commission'])
    .where(eb.and({ market_id: market.id, result: null }).and('player_id', '>', HOUSE))
    .orderBy('player_id')
    .limit(PLAYERS_PER_TRANSACTION)
    .execute();
  if (positions.length === 0) return 0;
  const playerIds = positions.map(({ playerId }) => playerId);
  const earlier = new Map<number, Paid>();
  for (const { playerId, earlier_result: result, earlier_commission: commission } of positions)
    if (result !== null && commission !== null) earlier.set(playerId, { result, commission });
  const reference = marketReference(market.id);
  const now = platform.clock.date();

  // The market's lock covers its orders, so the one step that grows with a player's bets keeps no wallet waiting.
  const stakes = await settleOrders(tx, market.id, playerIds, now);
  await ledger.withWallets(tx, { playerIds, holdReferences: [reference] }, async (wallets) => {
    const wagers = positions.map(({ playerId, runners }) => {
      const wallet = wallets.get(playerId);
      const { staked = ZERO, placedAt } = stakes.get(playerId) ?? {};
      const commissionBps = brands.commissionSince(wallet.brandId, placedAt ?? now);
      const stakeholder = { wallet, position: fromStoredPosition(runners), staked, commissionBps };
      return { ...toWager(market, result, stakeholder, now), placedAt: placedAt ?? now };
    });

    for (const playerId of playerIds) wallets.setHold(playerId, reference, ZERO);
    await wallets.post(wagers.flatMap((wager) => playerEntries(market, wager, earlier.get(wager.playerId))));
    await addToDailyProfits(tx.db, market, wagers, now);
    await markPaid(tx, market.id, wagers, now);

    const played = wagers.filter(({ staked }) => staked > 0n);
    if (market.revision > 0)
      await reverseSettledWagers(tx, { reference, revision: market.revision - 1, playerIds }, now);
    await recordSettledWagers(tx, played);
    const notices = played.map((wager) => settlementNotice(market, wager, earlier.get(wager.playerId)));
    // A resettlement lapses nothing more.
    const lapses = [...stakes].flatMap(([playerId, { lapsed }]) =>
      lapsed && market.revision === 0
        ? newsNotice(market, { kind: 'lapsed', playerId, amount: lapsed, reason: 'market_closed' })
        : [],
    );
    await notifier.notify(tx, [...lapses, ...notices]);
  });

  const change = { gameId: market.gameId, marketId: market.id, bets: [] };
  tx.afterCommit(() =>
    playerIds.forEach((playerId) => platform.push.toPlayer(playerId, 'bets_changed', change)),
  );
  return positions.length;
}
