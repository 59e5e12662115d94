import { type Migration, wordsIn } from '@pavilion/database';

export const identityMigrations: Migration[] = [
  {
    order: 40,
    name: 'identity',
    sql: `
      create table players (
        id int generated always as identity primary key,
        brand_id text not null,
        is_demo boolean not null,
        name text not null,
        username text not null,
        -- A demo user has no key, phone or password, and so cannot be signed in to a second time.
        username_key text,
        phone text,
        password_hash text,
        is_phone_verified boolean not null default false,
        email text,
        agent_code text,
        source text,
        registered_from text not null,
        preferences jsonb not null default '{}',
        totp_secret text,
        -- The last time step whose code was accepted. Null until the secret is confirmed.
        totp_step int,
        recovery_code_hashes text[] not null default '{}',
        blocked_at timestamptz,
        blocked_by int,
        created_at timestamptz not null,
        unique (brand_id, username_key),
        unique (brand_id, phone),
        check (is_demo or (username_key, phone, password_hash) is not null)
      );

      create table player_sessions (
        id int generated always as identity primary key,
        token_hash text not null unique,
        player_id int not null references players,
        address text not null,
        user_agent text not null,
        created_at timestamptz not null,
        last_seen_at timestamptz not null,
        -- When the player last did something themselves. Their browser's polling moves only last_seen_at.
        active_at timestamptz not null
      );
      create index on player_sessions (player_id);

      create table player_addresses (
        player_id int not null references players,
        network text not null,
        last_login_at timestamptz not null,
        primary key (player_id, network)
      );

      create table otp_challenges (
        id_hash text primary key,
        brand_id text not null,
        purpose text not null check (purpose in ('register', 'reset')),
        phone text not null,
        code_hash text not null,
        tries int not null default 0,
        is_proven boolean not null default false,
        expires_at timestamptz not null
      );`,
  },
  {
    order: 341,
    name: 'guests by id',
    sql: `create index on players (id) where is_demo;`,
  },
  {
    order: 400,
    name: 'when a password was changed',
    sql: `alter table players add password_changed_at timestamptz;`,
  },
  {
    order: 440,
    name: 'finished resets',
    sql: `alter table otp_challenges add column has_reset boolean not null default false;`,
  },
  {
    order: 492,
    name: 'restrictions, account history and erasure',
    sql: `
      -- Restrictions are kept beside a block, so that the guard reads both in one statement.
      alter table players add restrictions jsonb, add erased_at timestamptz, drop constraint players_check,
        add check (is_demo or erased_at is not null or (username_key, phone, password_hash) is not null);

      create table account_events (
        id bigint generated always as identity primary key,
        player_id int not null references players on delete cascade,
        action text not null,
        -- A sign-in's address and device, or the value that a correction replaced.
        detail text,
        at timestamptz not null
      );
      create index on account_events (player_id, at);
      create index on account_events (at) where action = 'signed_in' and detail is not null;

      insert into account_events (player_id, action, detail, at)
      select player_id, 'signed_in', address, player_sessions.created_at
      from player_sessions join players on players.id = player_id where not is_demo
      union all
      select id, 'password_changed', null, password_changed_at from players where password_changed_at is not null
      order by 4;`,
  },
  {
    order: 499,
    name: 'player search without accents, and by network',
    sql: `
      drop index players_to_tsvector_idx;
      create index on players using gin ((${wordsIn('username', 'name', 'email')}));
      create index on players (registered_from);
      create index on players (id) where restrictions is not null;`,
  },
  {
    order: 512,
    name: 'registrations by time',
    sql: 'create index on players (brand_id, created_at) where not is_demo',
  },
];
