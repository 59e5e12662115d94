import type { SportsbookBet, SportsbookBetsQuery } from '@pavilion/contract/sportsbook';
import {
  anyOf,
  type Db,
  insertAll,
  mapPage,
  type Page,
  pageOf,
  type PageRequest,
  type Period,
  type Transaction,
  unnest,
  within,
} from '@pavilion/database';
import type { LockedWallets } from '@pavilion/ledger';
import { type Amount, ZERO } from '@pavilion/money';
import { type SelectQueryBuilder, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { LIVE_STAKE, type Tables, tablesOf } from '../tables';
import { type Bet, hedgeGroupOf, toSportsbookBet } from './bet';

/** A player has one hold, for the stakes of all their open bets. */
export const HOLD = 'sportsbook';

const PAGE_SIZE = 20;

type BetRow = Omit<Bet, 'id'> & { id: bigint };
type BetsQuery = SelectQueryBuilder<Tables, 'sportsbook_bets', BetRow>;

export const selectBets = (db: Db): BetsQuery =>
  tablesOf(db)
    .selectFrom('sportsbook_bets')
    .select(['id', 'player_id as playerId', 'pool', 'status', 'lapse_reason as lapseReason', 'accept'])
    .select(['stake', 'returns', 'revision', 'delay_ms as delayMs', 'placed_at as placedAt'])
    .select(['system', 'cashed_stake as cashedStake', 'cashed_out as cashedOut'])
    .select(({ selectFrom }) => [
      'due_at as dueAt',
      'settled_at as settledAt',
      jsonArrayFrom(
        selectFrom('sportsbook_legs')
          .select(['market_key as marketKey', 'selection_id as selectionId', 'names'])
          .select(['seen_odds as seenOdds', 'odds', 'suspensions', 'withdrawn', 'result', 'winners'])
          .select(['parts', 'claims', 'is_by_score as isByScore', 'final'])
          .whereRef('bet_id', '=', 'id')
          .orderBy('place'),
      ).as('legs'),
    ]);

const toBet = (row: BetRow): Bet => ({ ...row, id: Number(row.id) });

export const readBets = async (query: BetsQuery): Promise<Bet[]> => (await query.execute()).map(toBet);

export const betsWithIds = (db: Db, ids: readonly (number | bigint)[]): Promise<Bet[]> =>
  readBets(
    selectBets(db)
      .where('id', '=', anyOf(ids.map(BigInt)))
      .orderBy('id'),
  );

export async function pageOfBets(
  db: Db,
  playerId: number,
  { state, cursor, limit = PAGE_SIZE }: Pick<SportsbookBetsQuery, 'state'> & PageRequest,
  period?: Period,
): Promise<Page<SportsbookBet>> {
  const own = selectBets(db).where('player_id', '=', playerId).where(within('placed_at', period));
  const bets = state ? own.where('settled_at', state === 'open' ? 'is' : 'is not', null) : own;
  return mapPage(await pageOf(db, bets, 'id', { cursor, limit }), (row) => toSportsbookBet(toBet(row)));
}

export async function insertBet({ db }: Transaction, brandId: string, bet: Omit<Bet, 'id'>): Promise<Bet> {
  const { playerId, pool, status, accept, system, stake, returns, legs } = bet;
  const times = { delay_ms: bet.delayMs, placed_at: bet.placedAt, due_at: bet.dueAt };
  const { id } = await tablesOf(db)
    .insertInto('sportsbook_bets')
    .values({
      player_id: playerId,
      brand_id: brandId,
      pool,
      status,
      accept,
      system,
      stake,
      returns,
      ...times,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertAll('sportsbook_legs', legs, {
    bet_id: ['bigint', () => id],
    place: ['int', (leg) => legs.indexOf(leg)],
    player_id: ['int', () => playerId],
    market_key: ['text', (leg) => leg.marketKey],
    selection_id: ['bigint', (leg) => leg.selectionId],
    names: ['jsonb', (leg) => leg.names],
    parts: ['jsonb', (leg) => leg.parts],
    claims: ['jsonb', (leg) => leg.claims],
    is_by_score: ['boolean', (leg) => leg.isByScore],
    hedge_group: ['text', hedgeGroupOf],
    seen_odds: ['int', (leg) => leg.seenOdds],
    odds: ['int', (leg) => leg.odds],
    suspensions: ['int', (leg) => leg.suspensions],
    withdrawn: ['int', (leg) => leg.withdrawn],
  }).execute(db);
  return { ...bet, id: Number(id) };
}

export async function updateBets({ db }: Transaction, bets: readonly Bet[]): Promise<void> {
  const given = unnest(bets, {
    id: ['bigint', (bet) => bet.id],
    status: ['text', (bet) => bet.status],
    lapse_reason: ['text', (bet) => bet.lapseReason],
    returns: ['bigint', (bet) => bet.returns],
    cashed_stake: ['bigint', (bet) => bet.cashedStake],
    cashed_out: ['bigint', (bet) => bet.cashedOut],
    revision: ['int', (bet) => bet.revision],
    settled_at: ['timestamptz', (bet) => bet.settledAt],
  });
  await sql`
    update sportsbook_bets set status = given.status, lapse_reason = given.lapse_reason, returns = given.returns,
      cashed_stake = given.cashed_stake, cashed_out = given.cashed_out, revision = given.revision, settled_at = given.settled_at
    from ${given} where sportsbook_bets.id = given.id`.execute(db);
}

export async function openStakesOf(
  db: Db,
  playerIds: readonly number[],
): Promise<Map<number, { bets: number; staked: Amount }>> {
  const rows = await tablesOf(db)
    .selectFrom('sportsbook_bets')
    .select([
      'player_id as playerId',
      sql<number>`count(*)::int`.as('bets'),
      sql<Amount>`sum(${LIVE_STAKE})::bigint`.as('staked'),
    ])
    .where('player_id', '=', anyOf(playerIds))
    .where('settled_at', 'is', null)
    .groupBy('player_id')
    .execute();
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
