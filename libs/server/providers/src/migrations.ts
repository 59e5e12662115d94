import type { Migration } from '@pavilion/database';

export const providersMigrations: Migration[] = [
  {
    order: 160,
    name: 'provider catalogues, launches and rounds',
    sql: `
      create table provider_syncs (
        provider text primary key,
        -- Of the settings that shape the catalogue. A change makes a sync due at once.
        fingerprint text not null,
        due_at timestamptz not null
      );

      create table provider_games (
        game_id text primary key,
        provider text not null,
        name text not null,
        studio text not null,
        category text not null
      );

      create table provider_thumbnails (
        key text primary key,
        provider text not null,
        url text not null,
        -- Fetched when first asked for.
        image bytea
      );

      -- The players whom a provider has been told of, and so may name in a call.
      create table provider_users (
        provider text not null,
        player_id int not null,
        primary key (provider, player_id)
      );

      create table provider_launches (
        token_hash text primary key,
        provider text not null,
        player_id int not null,
        session_id int not null,
        game_id text not null,
        created_at timestamptz not null,
        expires_at timestamptz not null
      ) with (fillfactor = 70);
      create index on provider_launches (created_at);

      create table provider_rounds (
        id bigint generated always as identity primary key,
        player_id int not null,
        game_id text not null,
        round text not null,
        name text not null,
        category text not null,
        -- Sums of the bets and wins that were not rolled back.
        stake bigint not null default 0 check (stake >= 0),
        payout bigint not null default 0 check (payout >= 0),
        revision int not null default 0,
        opened_at timestamptz not null,
        -- When it is closed if the provider says no more. Null once it is closed.
        closes_at timestamptz,
        unique (player_id, game_id, round)
      );
      create index on provider_rounds (player_id, id);
      create index on provider_rounds (closes_at) where closes_at is not null;
      create index on provider_rounds (player_id) where closes_at is not null;

      create table provider_transactions (
        id bigint generated always as identity primary key,
        provider text not null,
        uuid text not null,
        kind text not null check (kind in ('bet', 'win', 'rollback')),
        input_hash text not null,
        player_id int not null,
        -- Null for a rollback that found nothing to take back.
        round_id bigint references provider_rounds,
        reference text,
        -- What it did to the player's cash.
        change bigint not null,
        created_at timestamptz not null,
        unique (provider, uuid)
      );
      create index on provider_transactions (player_id, reference) where kind = 'rollback';
      create trigger append_only before update or delete or truncate on provider_transactions
        for each statement execute function refuse_change();`,
  },
  {
    order: 371,
    name: "games' restrictions and launches' countries",
    sql: `
      -- Words with spaces between them.
      alter table provider_games
        add column blocked_countries text not null default '',
        add column devices text not null default 'desktop mobile';
      -- So that the catalogue is fetched again at once, with them.
      update provider_syncs set fingerprint = '';

      -- Where the player's browser last called from, and when.
      alter table provider_launches add column country text, add column seen_at timestamptz;
      update provider_launches set seen_at = created_at;
      alter table provider_launches alter column seen_at set not null;
      create index on provider_launches (session_id);`,
  },
];
