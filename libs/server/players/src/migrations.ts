import type { Migration } from '@pavilion/database';

export const playersMigrations: Migration[] = [
  {
    order: 498,
    name: 'tags and erasures',
    sql: `
      create table player_tags (
        player_id int not null,
        brand_id text not null,
        tag text not null,
        primary key (player_id, tag)
      );
      create index on player_tags (tag, player_id);

      create table erasures (
        id int generated always as identity primary key,
        player_id int not null unique,
        brand_id text not null,
        reason text not null,
        asked_by text not null,
        asked_at timestamptz not null,
        due_at timestamptz not null,
        erased_at timestamptz,
        -- When it is next tried or, once done, done again for whatever was being written at that moment.
        check_at timestamptz
      );
      create index on erasures (check_at) where check_at is not null;

      create table retention_periods (brand_id text primary key, years int not null);`,
  },
];
