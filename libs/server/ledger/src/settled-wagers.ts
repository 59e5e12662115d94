import {
  type Columns,
  type Database,
  type Db,
  fieldsOf,
  insertAll,
  type Transaction,
  unnest,
} from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { WagerProduct } from '@pavilion/ports';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { HOLD_KEY } from './locked-wallets';
import { type Tables, tablesOf } from './tables';
import { OWNER_COLUMNS, type WalletOwner } from './wallet';

/** One player's outcome in one market or round. Turnover, rewards and reports all come from these. */
export interface SettledWager extends WalletOwner {
  readonly product: WagerProduct;
  /** The sport or the game, such as `cricket` or `dice`. */
  readonly game: string;
  readonly reference: string;
  /** Counts the resettlements of this reference, from 0. */
  readonly revision: number;
  readonly staked: Amount;
  /** The most that the player could have lost. */
  readonly risked: Amount;
  /** What counts toward a rollover: nothing if void, and nothing of stakes that hedge each other. */
  readonly qualifying: Amount;
  /** The decimal odds that the player took on their risk, times 100. Null where a game has no one price. */
  readonly oddsHundredths: bigint | null;
  /** Before commission. */
  readonly result: Amount;
  readonly commission: Amount;
  readonly isVoid: boolean;
  /** When its first stake was made. Left out, at `settledAt`. */
  readonly placedAt?: Date;
  readonly settledAt: Date;
}

/** A reversal repeats the wager that it takes back with every amount negated, so sums need no special case. */
export interface WagerRecord extends SettledWager {
  readonly placedAt: Date;
  readonly isReversal: boolean;
}

export type WagerName = Pick<SettledWager, 'playerId' | 'reference'>;

const PAGE_SIZE = 1000;
const NUMBERING_LOCK = 4201;

const selectRecords = (db: Db): SelectQueryBuilder<Tables, 'settled_wagers', WagerRecord> =>
  tablesOf(db)
    .selectFrom('settled_wagers')
    .select([...OWNER_COLUMNS, 'product', 'game', 'reference', 'revision', 'is_reversal as isReversal'])
    .select(['staked', 'risked', 'qualifying', 'result', 'commission', 'odds_hundredths as oddsHundredths'])
    .select(['is_void as isVoid', 'settled_at as settledAt'])
    .select(({ fn }) => fn.coalesce('placed_at', 'settled_at').as('placedAt'));

const COLUMNS: Columns<SettledWager> = fieldsOf({
  int: ['playerId', 'revision'],
  text: ['brandId', 'currency', 'moneyMode', 'product', 'game', 'reference'],
  bigint: ['staked', 'risked', 'qualifying', 'oddsHundredths', 'result', 'commission'],
  boolean: ['isVoid'],
  timestamptz: ['placedAt', 'settledAt'],
});

/** Call in the transaction that posts the wagers' money. */
export async function recordSettledWagers(tx: Transaction, wagers: readonly SettledWager[]): Promise<void> {
  if (wagers.length === 0) return;
  await insertAll('settled_wagers', wagers, COLUMNS).execute(tx.db);
}

/** Takes back a settlement, for a resettlement or a rollback. Call in the transaction that reverses its money. */
export async function reverseSettledWagers(
  tx: Transaction,
  { reference, revision, playerIds }: { reference: string; revision: number; playerIds: readonly number[] },
  now: Date,
): Promise<void> {
  await sql`
    insert into settled_wagers (player_id, brand_id, currency, money_mode, product, game, reference, revision, is_reversal,
      staked, risked, qualifying, odds_hundredths, result, commission, is_void, placed_at, settled_at)
    select player_id, brand_id, currency, money_mode, product, game, reference, revision, true,
      -staked, -risked, -qualifying, odds_hundredths, -result, -commission, is_void, coalesce(placed_at, settled_at), ${now}
    from settled_wagers
    where reference = ${reference} and revision = ${revision} and player_id = any(${playerIds}::int[]) and not is_reversal
    order by id on conflict do nothing`.execute(tx.db);
}

async function numberCommittedWagers(database: Database): Promise<void> {
  await database.transaction(async ({ db }) => {
    await sql`select pg_advisory_xact_lock(${NUMBERING_LOCK})`.execute(db);
    await sql`
      update settled_wagers set position = fresh.rank + (select coalesce(max(position), 0) from settled_wagers)
      from (select id, row_number() over (order by id) as rank from settled_wagers where position is null order by id limit ${PAGE_SIZE}) as fresh
      where settled_wagers.id = fresh.id`.execute(db);
  });
}

/**
 * Hands a consumer its next page of wagers, and returns how many there were. Its cursor moves in the same
 * transaction as its work, so it gets each wager exactly once, from the first ever, on any number of nodes.
 */
export async function consumeSettledWagers(
  database: Database,
  consumer: string,
  handle: (tx: Transaction, wagers: WagerRecord[]) => Promise<void>,
): Promise<number> {
  await numberCommittedWagers(database);
  return database.transaction(async (tx) => {
    const cursor = await tablesOf(tx.db)
      .insertInto('wager_cursors')
      .values({ consumer, position: 0n })
      .onConflict((row) =>
        row.column('consumer').doUpdateSet((eb) => ({ position: eb.ref('wager_cursors.position') })),
      )
      .returning('position')
      .executeTakeFirstOrThrow();
    const wagers = await selectRecords(tx.db)
      .select('position')
      .where('position', '>', cursor.position)
      .orderBy('position')
      .limit(PAGE_SIZE)
      .$narrowType<{ position: bigint }>()
      .execute();
    const last = wagers.at(-1);
    if (!last) return 0;
    await handle(tx, wagers);
    await tablesOf(tx.db)
      .updateTable('wager_cursors')
      .set({ position: last.position })
      .where('consumer', '=', consumer)
      .execute();
    return wagers.length;
  });
}

/** One read of three indexes, so that an idle server writes nothing. */
async function hasUnreadWagers(db: Db, consumer: string): Promise<boolean> {
  const unread = sql`
    select 1 where exists (select from settled_wagers where position is null)
      or (select max(position) from settled_wagers) > coalesce((select position from wager_cursors where consumer = ${consumer}), 0)`;
  return (await unread.execute(db)).rows.length > 0;
}

/** Hands a consumer its unread wagers page by page, as `consumeSettledWagers` does. False if there were none. */
export async function catchUpOnWagers(
  database: Database,
  consumer: string,
  handle: (tx: Transaction, wagers: WagerRecord[]) => Promise<void>,
  maxPages = Infinity,
): Promise<boolean> {
  if (!(await hasUnreadWagers(database.db, consumer))) return false;
  // A short page was the last. Under steady play, waiting for an empty one would never end.
  for (let page = 0; page < maxPages; page++)
    if ((await consumeSettledWagers(database, consumer, handle)) < PAGE_SIZE) break;
  return true;
}

/** For any table that names a wager by `player_id` and `reference`. */
export const isWagerAmong = (wagers: readonly WagerName[]): RawBuilder<boolean> =>
  sql`(player_id, reference) in (select * from ${unnest(wagers, HOLD_KEY)})`;

/** Of these wagers, those that a consumer's earlier pages gave it and did not take back. Call it from `handle`. */
export async function wagersStandingBefore(
  db: Db,
  consumer: string,
  wagers: readonly WagerName[],
): Promise<WagerRecord[]> {
  if (wagers.length === 0) return [];
  const cursor = tablesOf(db).selectFrom('wager_cursors').select('position').where('consumer', '=', consumer);
  const latest = await selectRecords(db)
    .distinctOn(['reference', 'player_id'])
    .where('position', '<=', cursor)
    .where(isWagerAmong(wagers))
    .orderBy('reference')
    .orderBy('player_id')
    .orderBy('position', 'desc')
    .execute();
  return latest.filter(({ isReversal }) => !isReversal);
}
