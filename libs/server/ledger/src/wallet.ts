import type { MoneyMode, WalletState } from '@pavilion/contract';
import { anyOf, type Db } from '@pavilion/database';
import { type Amount, amountToNumber, subtract } from '@pavilion/money';
import type { SelectQueryBuilder } from 'kysely';
import { type Tables, tablesOf } from './tables';

export type WalletPart = 'cash' | 'coins' | 'sports' | 'wicket';

export interface Denomination {
  readonly currency: string;
  readonly moneyMode: MoneyMode;
}

export interface WalletOwner extends Denomination {
  readonly playerId: number;
  readonly brandId: string;
}

export type Wallet = WalletOwner & Record<WalletPart | 'exposure', Amount> & { version: number };

export const OWNER_COLUMNS = [
  'player_id as playerId',
  'brand_id as brandId',
  'currency',
  'money_mode as moneyMode',
] as const;

export const selectWallets = (
  db: Db,
  playerIds: readonly number[],
): SelectQueryBuilder<Tables, 'wallets', Wallet> =>
  tablesOf(db)
    .selectFrom('wallets')
    .select([...OWNER_COLUMNS, 'cash', 'coins', 'sports', 'wicket', 'exposure', 'version'])
    .where('player_id', '=', anyOf(playerIds));

/** Takes no lock. */
export const walletsOf = (db: Db, playerIds: readonly number[]): Promise<Wallet[]> =>
  selectWallets(db, playerIds).execute();

/** What can be staked or withdrawn. */
export const balanceOf = ({ cash, exposure }: Readonly<Wallet>): Amount => subtract(cash, exposure);

export function toWalletState(wallet: Readonly<Wallet>): WalletState {
  return {
    balance: amountToNumber(balanceOf(wallet)),
    cash: amountToNumber(wallet.cash),
    coins: amountToNumber(wallet.coins),
    sports: amountToNumber(wallet.sports),
    wicket: amountToNumber(wallet.wicket),
    exposureAmount: amountToNumber(wallet.exposure),
    version: wallet.version,
  };
}
