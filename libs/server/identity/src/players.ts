import type { BrandDefinition } from '@pavilion/contract';
import type { User } from '@pavilion/contract/accounts';
import type { Db, Transaction } from '@pavilion/database';
import type { Insertable, SelectQueryBuilder, Updateable } from 'kysely';
import type { Client } from './client';
import type { Context } from './context';
import { type Player, type Tables, tablesOf } from './tables';

export const userOf = ({ id, username, name, is_demo }: Player): User => ({
  id,
  username,
  name,
  isDemo: is_demo,
});

const playersIn = (db: Db): SelectQueryBuilder<Tables, 'players', Player> =>
  tablesOf(db).selectFrom('players').selectAll();

export const playerById = (db: Db, id: number): Promise<Player> =>
  playersIn(db).where('id', '=', id).executeTakeFirstOrThrow();

export const findPlayer = (
  db: Db,
  brandId: string,
  column: 'username_key' | 'phone',
  value: string,
): Promise<Player | undefined> =>
  playersIn(db).where('brand_id', '=', brandId).where(column, '=', value).executeTakeFirst();

export const lockPlayer = (tx: Transaction, id: number): Promise<Player> =>
  playersIn(tx.db).where('id', '=', id).forNoKeyUpdate().executeTakeFirstOrThrow();

export type PlayerChanges = Updateable<Tables['players']>;

export async function updatePlayer(tx: Transaction, id: number, changes: PlayerChanges): Promise<void> {
  await tablesOf(tx.db).updateTable('players').set(changes).where('id', '=', id).execute();
}

type NewPlayer = Omit<Insertable<Tables['players']>, 'brand_id' | 'registered_from' | 'created_at'>;

/** Adds a player with an empty wallet. Undefined when the username or the number is taken. */
export async function addPlayer(
  { clock, ledger }: Context,
  tx: Transaction,
  { id: brandId, currency, moneyMode }: BrandDefinition,
  client: Client,
  details: NewPlayer,
): Promise<Player | undefined> {
  const player = await tablesOf(tx.db)
    .insertInto('players')
    .values({ ...details, brand_id: brandId, registered_from: client.address, created_at: clock.date() })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (player) await ledger.openWallet(tx, { playerId: player.id, brandId, currency, moneyMode });
  return player;
}
