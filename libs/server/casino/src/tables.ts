import type { CasinoRound, GameCategory, RoundProof, SharedRound } from '@pavilion/contract/casino';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { ColumnType, Generated, Kysely } from 'kysely';

/** Read as a value, and written as its JSON. */
type Json<Value = unknown> = ColumnType<Value, string | undefined, string | null>;

export type Tables = {
  casino_seeds: {
    id: Generated<bigint>;
    player_id: number;
    /** Null while the pair is in use, and for ever if its key was lost. */
    server_seed: string | null;
    server_seed_hash: string;
    /** Only in an earlier version's rows. */
    next_server_seed: string | null;
    /** Null once the pair is out of use. */
    sealed_seeds: string | null;
    client_seed: string;
    next_nonce: Generated<number>;
    revealed_at: Date | null;
  };
  casino_rounds: {
    id: Generated<bigint>;
    player_id: number;
    game_id: string;
    status: Generated<CasinoRound['status']>;
    step: Generated<number>;
    stake: Amount;
    payout: Generated<Amount>;
    view: Json;
    state: Json;
    seed_id: bigint | null;
    nonce: number | null;
    shared_key: string | null;
    proof: Json<RoundProof | null>;
    opened_at: Date;
    settled_at: Date | null;
  };
  casino_outside_games: {
    brand_id: string;
    game_id: string;
    source: string;
    name: string;
    provider: string;
    category: GameCategory;
    is_vip: boolean;
    path: string;
    thumbnail: string | null;
  };
  casino_game_settings: {
    brand_id: string;
    game_id: string;
    position: number | null;
    is_featured: boolean;
    is_enabled: boolean;
  };
  casino_favourites: { player_id: number; game_id: string; added_at: Date };
  casino_recent_games: { player_id: number; game_id: string; played_at: Date };
  casino_play_days: { brand_id: string; day: number; game_id: string; player_id: number; rounds: number };
  casino_results: {
    id: Generated<bigint>;
    brand_id: string;
    player_id: number;
    game_id: string;
    stake: Amount;
    payout: Amount;
    shown_at: Date;
  };
  shared_watches: { game_id: string; watched_until: Date };
  shared_chains: {
    id: Generated<number>;
    game_id: string;
    /** Only in an earlier version's rows. */
    secret: string | null;
    sealed_secret: string | null;
    length: number;
    end_hash: string;
    published_at: Date;
    salt: string | null;
    salted_at: Date | null;
  };
  shared_rounds: {
    game_id: string;
    number: number;
    chain_id: number;
    position: number;
    hash: string | null;
    sealed_hash: string | null;
    phase: SharedRound['phase'];
    opened_at: Date;
    closes_at: Date;
    ends_at: Date | null;
    result: Json;
    epoch: number;
    is_interrupted: Generated<boolean>;
    has_bets: Generated<boolean>;
  };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
