import { eventKeyOf, type SportsbookBet, type SportsbookBetsQuery } from '@pavilion/contract/sportsbook';
import { type Db, insertAll, rowsOf, type Transaction, unnest } from '@pavilion/database';
import { type KeyedPage, pageFrom } from '@pavilion/http';
import type { LockedWallets } from '@pavilion/ledger';
import { type Amount, ZERO } from '@pavilion/money';
import { type RawBuilder, sql } from 'kysely';
import { type Bet, type PricedLeg, toSportsbookBet } from './bet';

/** A player has one hold, for the stakes of all their open bets. */
export const HOLD = 'sportsbook';

const PAGE_SIZE = 20;

/** `rest` follows the `where`. */
export async function readBets(db: Db, rest: RawBuilder<unknown>): Promise<Bet[]> {
  const rows = await rowsOf(
    db,
    sql<Omit<Bet, 'id'> & { id: bigint }>`
      select id, player_id as "playerId", pool, status, lapse_reason as "lapseReason", accept, stake, returns, revision,
        delay_ms as "delayMs", placed_at as "placedAt", due_at as "dueAt", settled_at as "settledAt",
        (select jsonb_agg(jsonb_build_object('marketKey', market_key, 'selectionId', selection_id, 'names', names,
            'seenOdds', seen_odds, 'odds', odds, 'suspensions', suspensions, 'withdrawn', withdrawn, 'result', result,
            'winners', winners) order by place)
          from sportsbook_legs where bet_id = id) as legs
      from sportsbook_bets where ${rest}`,
  );
  return rows.map((row) => ({ ...row, id: Number(row.id) }));
}

export const betsWithIds = (db: Db, ids: readonly (number | bigint)[]): Promise<Bet[]> =>
  readBets(db, sql`id = any(${ids}::bigint[]) order by id`);

export async function pageOfBets(
  db: Db,
  playerId: number,
  { state, cursor, limit = PAGE_SIZE }: SportsbookBetsQuery,
): Promise<KeyedPage<SportsbookBet>> {
  const conditions = [sql`player_id = ${playerId}`];
  if (state) conditions.push(state === 'open' ? sql`settled_at is null` : sql`settled_at is not null`);
  if (cursor) conditions.push(sql`id < ${cursor}`);
  const bets = await readBets(
    db,
    sql`${sql.join(conditions, sql` and `)} order by id desc limit ${limit + 1}`,
  );
  return pageFrom(bets.map(toSportsbookBet), limit);
}

/** Every line of total goals is one question, so Over in one and Under in another hedge each other. */
const hedgeGroupOf = ({ marketKey, names }: PricedLeg): string =>
  names.market.type === 'over_under' ? `${eventKeyOf(marketKey)}:goals` : marketKey;

export async function insertBet({ db }: Transaction, brandId: string, bet: Omit<Bet, 'id'>): Promise<Bet> {
  const { playerId, pool, status, accept, stake, returns, delayMs, placedAt, dueAt, legs } = bet;
  const [row] = await rowsOf(
    db,
    sql<{ id: bigint }>`
      insert into sportsbook_bets (player_id, brand_id, pool, status, accept, stake, returns, delay_ms, placed_at, due_at)
      values (${playerId}, ${brandId}, ${pool}, ${status}, ${accept}, ${stake}, ${returns}, ${delayMs}, ${placedAt}, ${dueAt})
      returning id`,
  );
  await insertAll('sportsbook_legs', legs, {
    bet_id: ['bigint', () => row?.id],
    place: ['int', (leg) => legs.indexOf(leg)],
    player_id: ['int', () => playerId],
    market_key: ['text', (leg) => leg.marketKey],
    selection_id: ['bigint', (leg) => leg.selectionId],
    names: ['jsonb', (leg) => leg.names],
    hedge_group: ['text', hedgeGroupOf],
    seen_odds: ['int', (leg) => leg.seenOdds],
    odds: ['int', (leg) => leg.odds],
    suspensions: ['int', (leg) => leg.suspensions],
    withdrawn: ['int', (leg) => leg.withdrawn],
  }).execute(db);
  return { ...bet, id: Number(row?.id) };
}

export async function updateBets({ db }: Transaction, bets: readonly Bet[]): Promise<void> {
  const given = unnest(bets, {
    id: ['bigint', (bet) => bet.id],
    status: ['text', (bet) => bet.status],
    lapse_reason: ['text', (bet) => bet.lapseReason],
    returns: ['bigint', (bet) => bet.returns],
    revision: ['int', (bet) => bet.revision],
    settled_at: ['timestamptz', (bet) => bet.settledAt],
  });
  await sql`
    update sportsbook_bets set status = given.status, lapse_reason = given.lapse_reason, returns = given.returns,
      revision = given.revision, settled_at = given.settled_at
    from ${given} where sportsbook_bets.id = given.id`.execute(db);
}

export async function openStakesOf(
  db: Db,
  playerIds: readonly number[],
): Promise<Map<number, { bets: number; staked: Amount }>> {
  const rows = await rowsOf(
    db,
    sql<{ playerId: number; bets: number; staked: Amount }>`
      select player_id as "playerId", count(*)::int as bets, sum(stake)::bigint as staked from sportsbook_bets
      where player_id = any(${playerIds}::int[]) and settled_at is null group by 1`,
  );
  return new Map(rows.map((row) => [row.playerId, row]));
}

/** Call after writing the players' bets. */
export async function holdOpenStakes(
  { db }: Transaction,
  wallets: LockedWallets,
  playerIds: readonly number[],
): Promise<void> {
  const open = await openStakesOf(db, playerIds);
  for (const playerId of playerIds) wallets.setHold(playerId, HOLD, open.get(playerId)?.staked ?? ZERO);
}
