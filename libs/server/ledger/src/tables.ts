import type { MoneyMode } from '@pavilion/contract';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { WagerProduct } from '@pavilion/ports';
import type { Generated, Kysely } from 'kysely';

interface InPool {
  currency: string;
  money_mode: MoneyMode;
}

interface Owned extends InPool {
  player_id: number;
  brand_id: string;
}

export type Tables = {
  wallets: Owned &
    Record<'cash' | 'coins' | 'sports' | 'wicket' | 'exposure', Generated<Amount>> & {
      version: Generated<number>;
    };
  holds: { player_id: number; reference: string; amount: Amount };
  ledger_entries: {
    id: Generated<bigint>;
    key: string;
    input_hash: string;
    kind: string;
    comment: string;
    created_at: Date;
  };
  postings: InPool & {
    id: Generated<bigint>;
    entry_id: bigint;
    source: string;
    destination: string;
    amount: Amount;
    source_balance: Amount | null;
    destination_balance: Amount | null;
  };
  settled_wagers: Owned &
    Record<'staked' | 'risked' | 'qualifying' | 'result' | 'commission', Amount> & {
      id: Generated<bigint>;
      position: bigint | null;
      product: WagerProduct;
      game: string;
      reference: string;
      revision: number;
      is_reversal: Generated<boolean>;
      odds_hundredths: bigint | null;
      is_void: boolean;
      placed_at: Date | null;
      settled_at: Date;
    };
  wager_cursors: { consumer: string; position: bigint };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
