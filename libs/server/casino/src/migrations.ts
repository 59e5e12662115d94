import type { Migration } from '@pavilion/database';
import { secretsMigration } from './secrets/migrations';
import { sharedMigration } from './shared/migrations';

export const casinoMigrations: Migration[] = [
  {
    order: 130,
    name: 'casino seeds, rounds and lobby',
    sql: `
      create table casino_seeds (
        id bigint generated always as identity primary key,
        player_id int not null,
        server_seed text not null,
        server_seed_hash text not null,
        next_server_seed text not null,
        client_seed text not null,
        next_nonce int not null default 0,
        revealed_at timestamptz
      ) with (fillfactor = 70);
      create unique index on casino_seeds (player_id) where revealed_at is null;
      create index on casino_seeds (player_id, id);

      create table casino_rounds (
        id bigint generated always as identity primary key,
        player_id int not null,
        game_id text not null,
        status text not null default 'open' check (status in ('open', 'settled', 'refunded')),
        step int not null default 0,
        stake bigint not null check (stake > 0),
        payout bigint not null default 0 check (payout >= 0),
        view jsonb,
        -- What the player may not know yet. Emptied when the round ends.
        state jsonb,
        -- A round is drawn from the player's own seeds, or is a bet on a shared round.
        seed_id bigint,
        nonce int,
        shared_key text,
        proof jsonb,
        opened_at timestamptz not null,
        settled_at timestamptz,
        unique (seed_id, nonce)
      );
      create index on casino_rounds (player_id, id);
      create index on casino_rounds (player_id, game_id, id);
      create index on casino_rounds (player_id) where status = 'open';
      create index on casino_rounds (shared_key, player_id) where shared_key is not null;

      create table casino_outside_games (
        brand_id text not null,
        game_id text not null,
        source text not null,
        name text not null,
        provider text not null,
        category text not null,
        is_vip boolean not null,
        path text not null,
        thumbnail text,
        primary key (brand_id, game_id)
      );

      create table casino_game_settings (
        brand_id text not null,
        game_id text not null,
        position int,
        is_featured boolean not null,
        is_enabled boolean not null,
        primary key (brand_id, game_id)
      );

      create table casino_favourites (
        player_id int not null,
        game_id text not null,
        added_at timestamptz not null,
        primary key (player_id, game_id)
      );

      create table casino_recent_games (
        player_id int not null,
        game_id text not null,
        played_at timestamptz not null,
        primary key (player_id, game_id)
      ) with (fillfactor = 70);

      create table casino_play_days (
        brand_id text not null,
        -- Days since 1970, in UTC.
        day int not null,
        game_id text not null,
        player_id int not null,
        rounds int not null,
        primary key (brand_id, day, game_id, player_id)
      ) with (fillfactor = 70);

      create table casino_results (
        id bigint generated always as identity primary key,
        brand_id text not null,
        player_id int not null,
        game_id text not null,
        stake bigint not null,
        payout bigint not null,
        -- After the player's own animation has ended.
        shown_at timestamptz not null
      );
      create index on casino_results (brand_id, shown_at, id);`,
  },
  sharedMigration,
  secretsMigration,
];
