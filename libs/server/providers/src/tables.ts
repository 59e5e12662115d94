import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Generated, Kysely, Selectable } from 'kysely';
import type { OfferedGame } from './provider';
import type { MoneyCall } from './wallet/calls';

export type Tables = {
  provider_syncs: { provider: string; fingerprint: string; due_at: Date };
  provider_games: {
    game_id: string;
    provider: string;
    name: string;
    studio: string;
    category: OfferedGame['category'];
    /** These two are words with spaces between them. */
    blocked_countries: string;
    devices: string;
  };
  provider_thumbnails: { key: string; provider: string; url: string; image: Buffer | null };
  provider_users: { provider: string; player_id: number };
  provider_launches: {
    token_hash: string;
    provider: string;
    player_id: number;
    session_id: number;
    game_id: string;
    created_at: Date;
    expires_at: Date;
    country: string | null;
    seen_at: Date;
  };
  provider_rounds: {
    id: Generated<bigint>;
    player_id: number;
    game_id: string;
    round: string;
    name: string;
    category: OfferedGame['category'];
    stake: Generated<Amount>;
    payout: Generated<Amount>;
    revision: Generated<number>;
    opened_at: Date;
    /** Null once it is closed. */
    closes_at: Date | null;
  };
  provider_transactions: {
    id: Generated<bigint>;
    provider: string;
    uuid: string;
    kind: MoneyCall['kind'];
    input_hash: string;
    player_id: number;
    round_id: bigint | null;
    reference: string | null;
    change: Amount;
    created_at: Date;
  };
};

export type LaunchRow = Tables['provider_launches'];
export type Round = Selectable<Tables['provider_rounds']>;
export type StoredCall = Selectable<Tables['provider_transactions']>;

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
