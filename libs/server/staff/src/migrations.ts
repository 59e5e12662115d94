import type { Migration } from '@pavilion/database';

export const staffMigrations: Migration[] = [
  {
    order: 50,
    name: 'staff',
    sql: `
      create table staff (
        id int generated always as identity primary key,
        username text not null unique check (username = lower(username)),
        password_hash text not null,
        roles text[] not null check (cardinality(roles) > 0),
        -- Null is every brand.
        brand_ids text[] check (cardinality(brand_ids) > 0),
        is_disabled boolean not null default false,
        totp_secret text,
        -- The last time step whose code was accepted. Null until the secret is confirmed.
        totp_step int,
        last_login_at timestamptz,
        created_at timestamptz not null
      );

      create table staff_sessions (
        id int generated always as identity primary key,
        staff_id int not null references staff,
        token_hash text not null unique,
        expires_at timestamptz not null
      );

      -- An entry is written before its action and its outcome after, so a crash cannot hide an action.
      create table staff_log (
        id bigint generated always as identity primary key,
        at timestamptz not null,
        username text not null,
        address text,
        action text not null,
        target text not null,
        details text,
        reason text
      );
      create index on staff_log (at);

      create table staff_log_outcomes (
        id bigint primary key references staff_log,
        outcome text not null,
        brand_id text,
        player_id int
      );
      create index on staff_log_outcomes (brand_id, id);
      create index on staff_log_outcomes (player_id, id) where player_id is not null;

      create trigger append_only before update or delete or truncate on staff_log
        for each statement execute function refuse_change();
      create trigger append_only before update or delete or truncate on staff_log_outcomes
        for each statement execute function refuse_change();

      create table player_notes (
        id int generated always as identity primary key,
        player_id int not null,
        author text not null,
        text text not null,
        created_at timestamptz not null
      );
      create index on player_notes (player_id, id);`,
  },
  {
    order: 430,
    name: 'staff requests',
    sql: `
      create table staff_requests (
        staff_id int not null references staff,
        target text not null,
        key text not null,
        input_hash text not null,
        -- Null while it runs. Sealed, since a reply can hold a new password or a player's details.
        sealed_reply text,
        -- Null is never.
        forget_at timestamptz,
        primary key (staff_id, target, key)
      );
      create index on staff_requests (forget_at) where forget_at is not null;`,
  },
  {
    order: 497,
    name: "erasure of log entries' details",
    sql: `
      drop trigger append_only on staff_log;
      create trigger append_only before delete or truncate on staff_log
        for each statement execute function refuse_change();
      create trigger erasure_only before update on staff_log
        for each row execute function refuse_all_but_erasure('details', 'reason');`,
  },
  {
    order: 501,
    name: 'staff recovery codes',
    sql: `
      -- A code is deleted as it is used.
      create table staff_recovery_codes (
        staff_id int not null references staff,
        code_hash text not null,
        primary key (staff_id, code_hash)
      );`,
  },
];
