import type { AccountRestrictions, Preferences } from '@pavilion/contract/accounts';
import type { Db } from '@pavilion/database';
import type { ColumnType, Generated, Kysely, Selectable } from 'kysely';

interface PlayerTable {
  id: Generated<number>;
  brand_id: string;
  is_demo: boolean;
  name: string;
  username: string;
  username_key: string | null;
  phone: string | null;
  password_hash: string | null;
  password_changed_at: Date | null;
  is_phone_verified: Generated<boolean>;
  email: string | null;
  agent_code: string | null;
  source: string | null;
  registered_from: string;
  preferences: ColumnType<Partial<Preferences>, never, string>;
  totp_secret: string | null;
  totp_step: number | null;
  recovery_code_hashes: Generated<string[]>;
  blocked_at: Date | null;
  blocked_by: number | null;
  restrictions: ColumnType<AccountRestrictions | null, never, string | null>;
  erased_at: Date | null;
  created_at: Date;
}

export type Player = Selectable<PlayerTable>;

export type Purpose = 'register' | 'reset';

export type AccountAction =
  | 'signed_in'
  | 'password_changed'
  | 'two_factor_on'
  | 'two_factor_off'
  | `${'name' | 'email' | 'phone'}_corrected`;

export type Tables = {
  players: PlayerTable;
  account_events: {
    id: Generated<bigint>;
    player_id: number;
    action: AccountAction;
    detail: string | null;
    at: Date;
  };
  player_sessions: {
    id: Generated<number>;
    token_hash: string;
    player_id: number;
    address: string;
    user_agent: string;
    created_at: Date;
    last_seen_at: Date;
    active_at: Date;
  };
  player_addresses: { player_id: number; network: string; last_login_at: Date };
  otp_challenges: {
    id_hash: string;
    brand_id: string;
    purpose: Purpose;
    phone: string;
    code_hash: string;
    tries: Generated<number>;
    is_proven: Generated<boolean>;
    has_reset: Generated<boolean>;
    expires_at: Date;
  };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
